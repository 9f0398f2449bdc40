# Games use the same names for their functions, so Wilds joins as one object that exports only one.
set(wilds ${CMAKE_CURRENT_BINARY_DIR}/wilds.o)
add_custom_command(OUTPUT ${wilds} DEPENDS wilds-code
  COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:wilds-code> -o ${wilds}
  COMMAND ${CMAKE_OBJCOPY} --redefine-sym game_describe=wilds_describe ${wilds}
  COMMAND ${CMAKE_OBJCOPY} --keep-global-symbol=wilds_describe ${wilds})
target_sources(${target} PRIVATE ${wilds})
add_dependencies(${target} eggs-import-program)
