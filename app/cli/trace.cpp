#include <fmt/ranges.h>

#include <set>

#include "app/cli/command.h"
#include "core/analysis/drive.h"
#include "core/base/text.h"
#include "core/io/formats/mote/property_json.h"
#include "core/model/property_field.h"

namespace mote::cli {
namespace {

Vec2 takeVector(JsonFields& fields, std::string_view key) {
    std::array<float, 2> xy{};
    fields.take(key, xy);
    return {xy[0], xy[1]};
}

std::vector<float> takeStepLengths(JsonFields& fields, float fps) {
    if (!fields.has("dts")) return {1 / fps};
    std::vector<float> lengths;
    for (const Json& dt : fields.takeArray("dts")) {
        if (!dt.is_number() || dt < 0 || dt > 1000)
            fields.reject("dts", "a list of step lengths, from 0 to 1000 seconds");
        lengths.push_back(dt.get<float>());
    }
    if (lengths.empty()) fields.reject("dts", "a list of at least one step length");
    return lengths;
}

Drive parseDrive(const std::string& text) try {
    Json json = parseJson(text);
    JsonFields fields(json, "");
    float fps = 60;
    fields.take("fps", fps);
    if (fps < 0.001f) fields.reject("fps", "above 0");
    Drive drive{.fps = fps,
                .stepLengths = takeStepLengths(fields, fps),
                .nodeVelocity = takeVector(fields, "nodeVelocity"),
                .parentVelocity = takeVector(fields, "parentVelocity")};
    if (fields.has("target")) drive.target = takeVector(fields, "target");
    fields.take("nodeRotation", drive.nodeRotationDeg);
    fields.take("nodeScale", drive.nodeScale);
    if (fields.has("batchSeed")) {
        int seed = 0;
        fields.take("batchSeed", seed);
        drive.firstStepSeed = static_cast<std::uint32_t>(seed);
    }
    int texture = -1;
    fields.takeChoice("texture", std::to_array<std::string_view>({"straight", "premultiplied"}), texture);
    if (texture >= 0) drive.premultiplied = texture == 1;
    // Free unless it is given: the engine does not read it from the file.
    Layer layer;
    takeProperty(propertyOf<&ParticleDescription::positionType>(), fields, layer);
    drive.positionType = layer.particles.positionType;
    if (!json.empty()) throw Error("there is no field called \"{}\"", excerpt(json.begin().key()));
    return drive;
} catch (const Error& error) {
    throw Error("--drive: {}", error.what());
}

std::string number(float value) { return std::isfinite(value) ? fmt::format("{}", value) : "null"; }

std::string frameJson(const EffectPlayer& player, const DrawList& list) {
    std::vector<std::string> rows;
    for (const Batch& batch : list.batches) {
        for (std::size_t i = 0; i < batch.count; ++i) {
            const Quad quad = batch.quad(i);
            rows.push_back(fmt::format("\n   [{}, {}, {}, {}, {}]", number(quad.center.x), number(quad.center.y),
                                       number(quad.size), number(quad.rotationDeg), fmt::join(quad.color, ", ")));
        }
    }
    return fmt::format("\n  {{\"frame\": {}, \"count\": {}, \"particles\": [{}]}}", player.frame(), rows.size(),
                       fmt::join(rows, ","));
}

void addEvents(EffectPlayer& player, const Effect& effect, std::vector<std::string>& rows) {
    List<Event> events;
    player.takeEvents(events);
    const auto quoted = [](std::string_view text) {
        return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    for (const Event& event : events) {
        const Layer* layer = findLayer(effect, event.layerId);
        rows.push_back(fmt::format("\n  {{\"frame\": {}, \"name\": {}, \"layer\": {}, \"x\": {}, \"y\": {}}}",
                                   player.frame(), quoted(event.nameIn(player.program())),
                                   quoted(layer ? layer->name : ""), number(event.at.x), number(event.at.y)));
    }
}

int trace(const Arguments& arguments) {
    const std::vector<int> listed = arguments.wholeNumbers("--frames", ',', 0, 1, 1'000'000);
    const std::set<int> wanted(listed.begin(), listed.end());
    Drive drive = arguments.has("--drive") ? parseDrive(arguments.text("--drive")) : Drive{};
    const Loaded loaded = loadArgument(arguments);

    drive.firings = firingsArgument(arguments, loaded.effect, drive.fps);
    DrivenPlayer driven(loaded.effect, drive);
    DrawList list;
    std::vector<std::size_t> counts;
    std::vector<std::string> frames;
    std::vector<std::string> events;
    while (driven.player().frame() < *wanted.rbegin()) {
        driven.step();
        addEvents(driven.player(), loaded.effect, events);
        counts.push_back(driven.player().count());
        if (!wanted.contains(driven.player().frame())) continue;
        driven.player().draw(list);
        frames.push_back(frameJson(driven.player(), list));
    }
    const BlendPair blend = list.batches.empty() ? BlendPair{} : list.batches[0].askedBlend;
    fmt::print(R"({{"loaded": {{"blend": [{}, {}]}},
 "fields": ["x", "y", "size", "rotation", "R", "G", "B", "A"],
 "counts": [{}],
 "frames": [{}],
 "events": [{}]}}
)",
               blend.source, blend.destination, fmt::join(counts, ", "), fmt::join(frames, ","),
               fmt::join(events, ","));
    warnOf(arguments.text("FILE"), loaded.findings);
    return kDone;
}

}  // namespace

Command traceCommand() {
    return {"trace",
            "Print the particles of some frames, as JSON",
            {fileParameter(),
             {"--frames", "Which frames; 1 is the state after the first step", Parameter::Kind::Required, "N,N,..."},
             {.name = "--drive", .help = "How a game steps and moves the effect", .placeholder = "JSON"},
             variantParameter(),
             valueParameter(),
             qualityParameter(),
             triggerParameter(),
             seedParameter(),
             targetParameter(),
             axesParameter(),
             encodingParameter()},
            trace};
}

}  // namespace mote::cli
