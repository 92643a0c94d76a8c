#pragma once

#include "core/io/text/json_text.h"
#include "core/model/effect.h"

// The values of Cocos Creator's 2D emitter, as prefabs and scenes hold them.
namespace mote {

// cc.ParticleSystem2D, or in Creator 2 cc.ParticleSystem. In Creator 3 that second name is the 3D system's.
bool isEmitterComponent(const Json& object);
bool isFromCreator3(const Json& component);

// Whether it plays its own values, and not those of the plist that it may name.
bool isCustom(const Json& component);
// Of the asset that a field refers to; empty if there is none.
std::string uuidIn(const Json& object, std::string_view field);

// A quick test of a prefab's or a scene's text, most of which have no emitter.
bool mayHoldEmitters(std::string_view text);

// The component's own values. A field that is absent, or of a wrong type, has Creator's default; but null is 0.
ParticleDescription particlesOfComponent(const Json& component);

// The names of those that should be numbers, and are neither that nor null.
std::vector<std::string> mistypedFieldsOf(const Json& component);

// Every value of a Creator 3 component with Custom on, and no reference to anything else.
Json componentFields(const Layer& layer);

// The same for the version that `component` is from, under each spelling that it has for them.
Json componentFields(const ParticleDescription& particles, const Json& component);

}  // namespace mote
