#pragma once

#include "core/gl/handle.h"
#include "core/model/embedded.h"

namespace mote {

// Compiles and links two shaders. Throws Error, with the file's name and the driver's words, if it rejects one.
Handle makeProgram(const embedded::File& vertex, const embedded::File& fragment);

// The file of that name in shaders/.
embedded::File bundledShader(std::string_view name);

}  // namespace mote
