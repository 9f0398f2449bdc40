eggs_module(gpu DEPENDS core PACKAGES epoxy)
