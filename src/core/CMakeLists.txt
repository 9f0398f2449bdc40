eggs_module(core LIBRARIES Threads::Threads m)
