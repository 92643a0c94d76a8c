add_executable(mote)
mote_sources(mote .)
target_link_libraries(mote PRIVATE mote_ui mote_bake CLI11::CLI11)
set_property(SOURCE cli/command_line.cpp PROPERTY COMPILE_DEFINITIONS "MOTE_VERSION=\"${PROJECT_VERSION}\"")
