#pragma once

#include "core/base/embedded.h"
#include "core/base/geometry.h"
#include "core/gl/handle.h"

namespace mote {

// Compiles and links two shaders, each after common.glsl. Throws Error, with the file's name and the driver's words, if
// it rejects one.
Handle linkShaders(const embedded::File& vertex, const embedded::File& fragment);

// The file of that name in shaders/.
embedded::File bundledShader(std::string_view name);

// For the program in use.
void setUniform(unsigned program, const char* name, bool value);
void setUniform(unsigned program, const char* name, float value);
void setUniform(unsigned program, const char* name, Vec2 value);
void setUniform(unsigned program, const char* name, const Mat2& value);

}  // namespace mote
