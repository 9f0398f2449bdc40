eggs_module(stage DEPENDS render level crowd scene)
