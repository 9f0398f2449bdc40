eggs_module(render DEPENDS anim camera content geometry gpu)
