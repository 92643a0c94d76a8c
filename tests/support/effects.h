#pragma once

#include "core/image/image.h"
#include "core/model/effect.h"
#include "core/model/property.h"
#include "core/sim/effect_player.h"

namespace mote::test {

Effect preset(std::string_view name);

// From fields of a .mote.json. Each layer starts as white dots of size 10 that stand still for 10 s.
Effect effectWith(const std::vector<std::string>& layers, const std::string& more = "");

// Throws std::out_of_range for an id that is not in the table.
const Property& propertyWithId(std::string_view id);

// Every quad of every layer, in draw order.
std::vector<Quad> quadsOf(const DrawList& list);
std::vector<Quad> quadsOf(EffectPlayer& player);
std::vector<Quad> quadsAt(const Effect& effect, int frame);
// The exact bits of the quads.
std::string bitsOf(const std::vector<Quad>& quads);

// Makes the headless OpenGL context that all tests share.
void useOpenGl();
Image pictureOf(const Effect& effect, int frame, PixelSize size, Vec2 center, const Color& background = {0, 0, 0, 1});
// In red, green or blue.
int pixelsDiffering(const Image& a, const Image& b, int byMoreThan);

// One particle, in each frame that it lives.
using Life = std::vector<Quad>;

inline Vec2 moveInto(const Life& life, std::size_t frame) { return life.at(frame).center - life.at(frame - 1).center; }

}  // namespace mote::test
