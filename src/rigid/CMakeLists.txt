eggs_module(rigid DEPENDS geometry PACKAGES ode)
