#include "core/base/text.h"
#include "core/check/rules.h"
#include "core/io/sprite_sheet.h"
#include "core/io/texture_lookup.h"
#include "core/io/texture_output.h"

namespace mote {
namespace {

struct Candidate {
    std::string place;
    std::string frame;  // empty for a file
    Texture texture;
};

std::string nameWithin(const Project& project, const Path& file) {
    return toPortableText(file.lexically_relative(project.root()));
}

// A few, each with other pixels.
std::vector<Candidate> candidatesFor(std::string_view name, const Project& project) {
    constexpr std::size_t kMostTried = 4;
    std::vector<std::pair<Path, std::string>> places;
    for (const Path& file : project.filesNamed(name)) places.emplace_back(file, "");
    std::ranges::copy(project.framesNamed(name), std::back_inserter(places));
    places.resize(std::min(places.size(), kMostTried));
    std::vector<Candidate> candidates;
    for (const auto& [file, frame] : places) {
        try {
            const Texture texture = frame.empty() ? loadTexture(file) : SpriteSheet(file).texture(frame);
            if (std::ranges::none_of(candidates, [&](const Candidate& other) {
                    return other.texture.image->rgba == texture.image->rgba;
                }))
                candidates.push_back({nameWithin(project, file), frame, texture});
        } catch (const FileError&) {
            continue;  // a damaged one is no help
        }
    }
    return candidates;
}

}  // namespace

void findOverride(RuleInput& s) {
    if (!s.context.projects || !s.shipsAsIs() || !s.has(Quirk::FindsImagesByUuid)) return;
    const Project& project = s.context.projects->around(folderOf(s.context.file));
    for (const auto& [uuid, asset] : s.context.projects->assetsOf(s.context.file)) {
        const std::vector<PlistUser> users = project.usersOf(uuid);
        const bool isPlayed = !std::ranges::all_of(users, &PlistUser::overrides);
        std::set<Path> told;
        for (const PlistUser& user : users) {
            if (!user.overrides || !told.insert(user.file).second) continue;
            s.report(
                 warningIf(!isPlayed), "",
                 tr("{} names this plist, but has Custom on, and plays its own values. Changes here do not reach it.",
                    nameWithin(project, user.file)))
                .otherFile = toText(user.file);
        }
    }
}

void offerImagesOfProject(const RuleInput& s, Problem& problem) {
    const std::string_view name = bareName(s.layer.texture.name);
    if (!s.context.projects || s.context.file.empty() || name.empty()) return;
    const Project& project = s.context.projects->around(folderOf(s.context.file));
    const std::vector<Candidate> candidates = candidatesFor(name, project);
    if (candidates.empty()) return;
    const Candidate& first = candidates[0];
    problem.message += ' ' + (first.frame.empty() ? tr("The project has it as {}.", first.place)
                                                  : tr("It is a frame of the sprite sheet {}.", first.place));
    const bool embeds = s.context.format->holds.embeddedImages;
    for (const Candidate& candidate : candidates) {
        problem.fixes.push_back(
            {embeds ? tr("Embed it from {}", candidate.place) : tr("Copy it from {}", candidate.place),
             [embeds, texture = candidate.texture](Layer layer) {
                 layer.texture = embeds ? asEmbeddedTexture(texture) : asFileTexture(texture);
                 return layer;
             },
             candidates.size() == 1});
    }
}

}  // namespace mote
