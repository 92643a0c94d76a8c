#include "app/window.h"
void mote::runEditor(const std::string&) {}
