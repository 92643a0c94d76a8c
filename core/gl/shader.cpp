#include "core/gl/shader.h"

#include <glad/glad.h>

#include <array>
#include <bit>

#include "core/base/error.h"

namespace mote {
namespace {

std::string firstLineOfLog(PFNGLGETSHADERINFOLOGPROC getLog, GLuint object) {
    std::array<char, 512> log{};
    getLog(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
    const std::string text = log.data();
    return text.substr(0, text.find('\n'));
}

Handle compile(GLenum stage, const embedded::File& file) {
    Handle shader(glCreateShader(stage), [](GLuint name) { glDeleteShader(name); });
    const std::string source = fmt::format("{}#line 1\n{}", bundledShader("common.glsl").bytes, file.bytes);
    const char* text = source.c_str();
    glShaderSource(shader.name(), 1, &text, nullptr);
    glCompileShader(shader.name());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        throw Error("the graphics driver rejected the shader {}: {}", file.name,
                    firstLineOfLog(glGetShaderInfoLog, shader.name()));
    }
    return shader;
}

}  // namespace

Handle linkShaders(const embedded::File& vertex, const embedded::File& fragment) {
    const Handle vertexShader = compile(GL_VERTEX_SHADER, vertex);
    const Handle fragmentShader = compile(GL_FRAGMENT_SHADER, fragment);
    Handle program(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); });
    glAttachShader(program.name(), vertexShader.name());
    glAttachShader(program.name(), fragmentShader.name());
    glLinkProgram(program.name());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        throw Error("the graphics driver rejected the shaders {} and {}: {}", vertex.name, fragment.name,
                    firstLineOfLog(glGetProgramInfoLog, program.name()));
    }
    return program;
}

embedded::File bundledShader(std::string_view name) { return {name, embedded::bytesOf(embedded::shaders(), name)}; }

void setUniform(unsigned program, const char* name, bool value) {
    glUniform1i(glGetUniformLocation(program, name), value ? 1 : 0);
}
void setUniform(unsigned program, const char* name, float value) {
    glUniform1f(glGetUniformLocation(program, name), value);
}
void setUniform(unsigned program, const char* name, Vec2 value) {
    glUniform2f(glGetUniformLocation(program, name), value.x, value.y);
}

void setUniform(unsigned program, const char* name, const Mat2& value) {
    glUniformMatrix2fv(glGetUniformLocation(program, name), 1, GL_FALSE,
                       std::bit_cast<std::array<float, 4>>(value).data());
}

}  // namespace mote
