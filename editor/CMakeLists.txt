add_library(mote_ui INTERFACE)
