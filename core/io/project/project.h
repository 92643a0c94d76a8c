#pragma once

#include <map>
#include <memory>
#include <mutex>
#include "core/io/files.h"
#include "core/model/engine_profile.h"

namespace mote {

// What a Cocos Creator .meta says of a file, or of one of its parts.
struct Asset {
    Path file{};
    std::string name{};  // of the part
    bool isSpriteFrame = false;
    std::string imageUuid{};  // of a sprite frame; empty if that is its own file
    int left = 0;             // the same: where it lies in that image
    int top = 0;
    PixelSize size{};  // 0 for the whole image
    bool rotated = false;
    bool premultiplied = false;  // of an image: Creator 2 multiplies it by its alpha
};

using Assets = std::map<std::string, Asset, std::less<>>;  // by uuid

// Those of one .meta. None if it is not Creator's.
Assets assetsOfMeta(const Path& meta, std::string_view text);

// A component that names a plist.
struct PlistUser {
    Path file;
    bool overrides;  // it plays its own values
};

// The folder in which a file's images and uuids are looked for. Each index is made once, when it is first needed, and
// any thread may ask.
class Project {
public:
    // `depth` is how many levels of folders below `root` belong to it.
    Project(Path root, int depth, std::optional<Target> creator)
        : root_(std::move(root)), depth_(depth), creator_(creator) {}

    const Path& root() const { return root_; }
    // The version of Cocos Creator, if it is such a project and says so.
    std::optional<Target> creator() const { return creator_; }

    // In any letter case, the nearest to the root first.
    std::vector<Path> filesNamed(std::string_view name) const;
    // The sprite sheets that have a frame of that name, with or without its extension, and the frame's own spelling.
    std::vector<std::pair<Path, std::string>> framesNamed(std::string_view name) const;
    // Null if there is none.
    const Asset* assetWith(std::string_view uuid) const;
    std::vector<PlistUser> usersOf(const std::string& plistUuid) const;

private:
    template <class Value>
    class Lazy {
    public:
        template <class Make>
        const Value& get(Make make) const {
            const std::lock_guard lock(mutex_);
            return value_ ? *value_ : value_.emplace(make());
        }

    private:
        mutable std::mutex mutex_;
        mutable std::optional<Value> value_;
    };

    const std::vector<Path>& files() const;

    Path root_;
    int depth_;
    std::optional<Target> creator_;
    Lazy<std::vector<Path>> files_;
    Lazy<std::multimap<std::string, Path>> byName_;
    Lazy<std::multimap<std::string, std::pair<Path, std::string>>> frames_;
    Lazy<Assets> assets_;
    Lazy<std::multimap<std::string, PlistUser>> users_;
};

}  // namespace mote
