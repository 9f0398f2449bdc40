eggs_module(audio DEPENDS core content schema PACKAGES openal sndfile LIBRARIES ${CMAKE_DL_LIBS})
