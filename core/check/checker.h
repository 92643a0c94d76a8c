#pragma once

#include <map>
#include <set>

#include "core/base/stop_token.h"
#include "core/check/problem.h"
#include "core/io/formats.h"
#include "core/io/project/projects.h"
#include "core/platform/path.h"

namespace mote {

// For each name under which plists embed an image, as a path in their folder: the images' fingerprints.
using TextureNames = std::map<Path, std::set<std::string>>;

// What an effect is checked against, beside its target.
struct CheckContext {
    Path file{};  // empty if it has none
    const Format* format = &kMoteFormat;
    Findings opening{};  // what loading it found
    Budget budget{};
    Shared<TextureNames> textureNames{};
    std::shared_ptr<Projects> projects{};  // null if the rest of its project is not to be searched

    bool operator==(const CheckContext&) const = default;
};

// The worst first. If it is stopped, the result is partial.
Problems checkEffect(const Effect& effect, const CheckContext& context, StopToken stop = {});

// The ids of all rules. Among problems of one severity, those of an earlier rule are the worse.
std::vector<std::string_view> ruleIds();
bool isWorse(const Finding& a, const Finding& b);

// Throws Error if the fix is to a key of a file that cannot be rewritten.
Effect withFix(Effect effect, const Problem& problem, const Fix& fix);

// Sets the `sideEffect` of each fix that would bring about a warning or an error in the other engine.
void noteSideEffects(Problems& problems, Effect effect, CheckContext context, Target other);

struct FixedEffect {
    Effect effect;
    Problems fixed{};  // each by its automaticFix()
};

// Applies automatic fixes until none is left. Throws as withFix() does.
FixedEffect fixAll(Effect effect, CheckContext context);

}  // namespace mote
