#pragma once

#include "core/io/project/project.h"

namespace mote {

// The projects of the files that one job opens, so that each is indexed once. Any thread may ask.
class Projects {
public:
    // `folder` is the project of the files below it that lie in no other. `pending` are files that are yet to be
    // written, and are seen in place of those on disk.
    explicit Projects(const Path& folder = {}, std::vector<OutputFile> pending = {});

    // Of a file in that folder.
    const Project& around(const Path& folder);

    // The entries of a folder that have that name, in any letter case. Each folder is listed once.
    std::vector<Path> entriesNamed(const Path& folder, std::string_view name);

    bool hasFile(const Path& path) const { return findPending(path) != nullptr || isFile(path); }
    // Throws FileError.
    std::string read(const Path& path) const;
    // Null if there is none.
    const Asset* assetWith(std::string_view uuid, const Path& folder);
    // Those of its .meta.
    Assets assetsOf(Path file) const;

private:
    const OutputFile* findPending(const Path& path) const;

    Path folder_;
    std::vector<OutputFile> pending_;
    Assets pendingAssets_;
    std::mutex mutex_;
    std::map<Path, Project> byRoot_;
    std::map<Path, const Project*> byFolder_;
    std::map<Path, std::multimap<std::string, Path>> listings_;  // of names, by their lowercase
};

// The version of Cocos Creator, if the folder is the root of such a project.
std::optional<Target> creatorVersionAt(const Path& root);

}  // namespace mote
