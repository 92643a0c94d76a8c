#pragma once

#include <string>
#include <vector>

#include "core/model/direction/direction.h"
#include "core/model/engine_profile.h"
#include "core/model/particle_description.h"
#include "core/model/scene.h"
#include "core/model/source.h"
#include "core/model/texture.h"

namespace mote {

// What the nodes of a scene do to an emitter's particles.
struct NodePose {
    float aimDeg = 0;  // added to the launch angle
    Mat2 axes{};       // turn and scale the whole picture

    bool operator==(const NodePose&) const = default;
};

// What a spawn image was drawn from, so that it can be typed again. The image is what plays.
struct SpawnText {
    std::string words{};
    std::string font{};  // the path of its file; empty for Mote's own

    bool operator==(const SpawnText&) const = default;
};

struct Layer {
    int id = 1;  // unique in its effect, and stable
    std::string name = "Layer";
    bool visible = true;
    Vec2 offset{};    // pt from its group's place, or from the effect's origin
    float delay = 0;  // s
    int seed = 0;
    ParticleDescription particles{};
    Texture texture{};
    Texture spawnImage{};  // for SpawnShape::Image; the texture serves if it has no image
    EmitterPath path{};
    // A plist with a configName makes cocos2d-x cut the fractions off its radii and orbit speed.
    bool hasConfigName = false;
    Shared<Source> source{};
    // The engine in which its numbers give the look that is meant. For any other, an export changes them.
    Target madeFor = kCocos2dX;
    NodePose pose{};
    std::string unknownFields{};  // a JSON object of what a .mote.json held beyond Mote's own fields
    SpawnText spawnText{};
    int group = 0;         // the id of the one that holds it; 0 for none
    bool isGroup = false;  // see direction/groups.h

    bool operator==(const Layer&) const = default;
};

// The Cocos Creator prefab or scene that an effect came from. A save changes only what differs from it.
struct OpenedScene {
    std::string file;    // an absolute path
    std::string format;  // the id of a row of formats()
    std::string text;
    std::vector<Layer> layers;  // each has its component's place in the file as its id

    bool operator==(const OpenedScene&) const = default;
};

// A value: copies are cheap, since images and sources are shared.
struct Effect {
    std::string name{};
    std::string category{};
    Target target = kCocos2dX;
    Color background{16 / 255.f, 17 / 255.f, 21 / 255.f, 1};  // of previews; never exported
    Scene scene{};
    std::vector<Layer> layers{};  // back to front
    Shared<OpenedScene> openedScene{};
    std::string unknownFields{};
    std::vector<Layer> groups{};
    Direction direction{};

    bool operator==(const Effect&) const = default;
};

// One layer of soft dots.
Effect newEffect();

const Layer* findLayer(const Effect& effect, int id);
// The first layer whose particles make this one emit; null if it emits by itself.
const Layer* parentOf(const Effect& effect, const Layer& layer);
// Its parent's parent, and so on, up to a layer that emits by itself.
const Layer& rootOf(const Effect& effect, const Layer& layer);
// Throws Error if a visible layer has no texture.
void requireTextures(const Effect& effect);
// Whether it is simulated. A hidden layer still is, if it triggers others.
bool plays(const Layer& layer);
// Indices of the layers, each after all that trigger it. Throws Error if some trigger each other.
std::vector<std::size_t> triggerOrder(const Effect& effect);

// Throws Error if the effect as a whole is past a limit, has a cycle, or names what it does not have.
void checkLimits(const Effect& effect);
void checkLayerCount(std::size_t count);

// Layers and groups share their ids.
int unusedLayerId(const std::vector<Layer>& layers, const std::vector<Layer>& groups = {});
// Wraps around.
int shiftedSeed(int seed, int shift);
// Where a game that places the effect holds it: the first layer's position.
Vec2 anchorOf(const Effect& effect);

}  // namespace mote
