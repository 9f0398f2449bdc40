eggs_module(effects DEPENDS core geometry schema content gpu render)

# The ready-made effects are ordinary effect files, built in as NAME_effect_xml.
file(GLOB ready_files CONFIGURE_DEPENDS ready/*.effect.xml)
set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
foreach(file ${ready_files})
  cmake_path(GET file FILENAME name)
  set(header ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.h)
  add_custom_command(OUTPUT ${header} DEPENDS ${file} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${header} -P ${script})
  target_sources(eggs_effects PRIVATE ${header})
endforeach()
