#pragma once

#include <map>

#include "core/io/input_file.h"
#include "core/model/effect.h"

// What the scenes of CocosBuilder and Cocos Studio share: a tree of cocos2d nodes, of which some are emitters.
namespace mote {

// A node's place in its parent.
struct NodeTransform {
    Vec2 position{};  // pt
    Vec2 anchor{};    // pt from the node's own origin; it stands at `position`, and the node turns about it
    Vec2 scale{1, 1};
    Vec2 rotationDeg{};  // clockwise: x turns the vertical axis, and y the horizontal
    Vec2 skewDeg{};
};

// A node's place in the scene, and what it inherits.
struct NodePlace {
    Vec2 origin{};
    Mat2 axes{};
    bool visible = true;
    bool animated = false;

    NodePlace ofChild(const NodeTransform& child) const;
};

// Makes an effect of a scene's emitters, which are added back to front.
class SceneLayers {
public:
    explicit SceneLayers(InputFile& file) : file_(file) {}

    // The node's scale and rotation go into the layer's values. `findings` are about this layer.
    void add(Layer layer, const NodePlace& place, const Findings& findings);
    // One finding for all the names that get the same English message.
    void remark(Severity severity, std::string_view message, std::string_view name);
    void countOtherNode() { ++otherNodes_; }
    void remarkIncludedScene(std::string_view name);

    Effect finish();

private:
    struct Remark {
        Severity severity = Severity::Note;
        std::vector<std::string> names{};
    };

    InputFile& file_;
    Effect effect_;
    std::map<std::string_view, Remark> remarks_;
    std::size_t otherNodes_ = 0;
};

// Throws if there are too many emitters, or none: NotAnEffect, which says `withoutEmitters`, unless the file is cut
// short. Reports broken XML.
void checkScene(InputFile& file, std::size_t emitters, std::string_view withoutEmitters);

// A folder and the few above it, nearest first: where a project's root may be. None for an empty path.
std::vector<Path> foldersUpFrom(const Path& folder);

// The file that a relative name leads to from the first of `roots` that has it; empty if none has.
Path findResource(std::string_view name, std::span<const Path> roots);

}  // namespace mote
