# What a game links. Only include/mote/game.h shows through it.
add_library(mote_core SHARED)
add_library(Mote::core ALIAS mote_core)
mote_sources(mote_core "${CMAKE_CURRENT_SOURCE_DIR}")
target_sources(mote_core PUBLIC FILE_SET HEADERS BASE_DIRS ../include FILES ../include/mote/game.h)
target_compile_features(mote_core PUBLIC cxx_std_20)
target_link_libraries(mote_core PRIVATE mote_io mote_sim)
set_target_properties(mote_core PROPERTIES EXPORT_NAME core SOVERSION 0)
