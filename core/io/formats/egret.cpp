// The JSON that Egret's GravityParticleSystem plays: y is down, times are milliseconds, and an absent number is 0.
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/formats/flat/foreign_layer.h"
#include "core/io/input_file.h"
#include "core/io/text/json_fields.h"
#include "core/io/texture_lookup.h"

namespace mote {
namespace egret {
namespace {

constexpr float kMsPerSecond = 1000;

class Reader {
public:
    explicit Reader(InputFile& file) : file_(file), json_(*file.json()), fields_(json_, "") {}

    Layer read(const Format& format) {
        Layer layer{.name = file_.name()};
        readEmission(layer.particles);
        readMotion(layer.particles);
        readLooks(layer.particles);
        adoptForeign(layer.particles, Axes::YDown, file_.findings);
        readTexture(layer, format);
        reportIgnoredSettings();
        reportUnknownKeys();
        for (Finding& finding : file_.findings) finding.layerId = layer.id;
        return layer;
    }

private:
    void report(Severity severity, std::string_view key, std::string message) {
        file_.findings.push_back({severity, std::string(key), std::move(message)});
    }

    float number(std::string_view key, float absent = 0) {
        fields_.take(key, absent);
        return absent;
    }

    Varied varied(std::string_view key) { return {number(key), number(fmt::format("{}Variance", key))}; }

    Vec2 point(std::string_view key) {
        if (!fields_.has(key))
            report(Severity::Error, key, tr("Egret cannot load a file without this key. Mote reads it as 0."));
        Vec2 point;
        fields_.takeObject(key, [&](JsonFields& inner) {
            inner.take("x", point.x);
            inner.take("y", point.y);
        });
        return point;
    }

    void readEmission(ParticleDescription& p) {
        p.maxParticles = static_cast<int>(std::clamp(std::ceil(number("maxParticles")), 0.f, limits::kMagnitude));
        const Varied lifespanMs = varied("lifespan");
        constexpr float kShortestLifeMs = 0.01f;
        p.lifespan = {std::max(lifespanMs.base, kShortestLifeMs) / kMsPerSecond, lifespanMs.variance / kMsPerSecond};
        const Vec2 position = point("emitter");
        p.sourcePosition = {position.x, 0 - position.y};
        p.spawnArea = point("emitterVariance");
        if (const float durationMs = number("duration"); durationMs > 0) {
            p.duration = durationMs / kMsPerSecond;
            report(Severity::Note, "duration",
                   tr("Egret does not read this from the file. The game's code must call start({:g}).", durationMs));
        }
    }

    void readMotion(ParticleDescription& p) {
        p.angle = varied("emitAngle");
        p.gravityMotion = {.speed = varied("speed"),
                           .gravity = point("gravity"),
                           .radialAccel = varied("radialAcceleration"),
                           .tangentialAccel = varied("tangentialAcceleration")};
    }

    void readLooks(ParticleDescription& p) {
        p.startSize = varied("startSize");
        p.endSize = varied("endSize");
        p.startSpin = varied("startRotation");
        p.endSpin = varied("endRotation");
        const auto white = [](Varied alpha) { return VariedColor{{1, 1, 1, alpha.base}, {0, 0, 0, alpha.variance}}; };
        p.startColor = white(varied("startAlpha"));
        p.endColor = white(varied("endAlpha"));

        // Normal, add and erase.
        constexpr std::array kModes{kNormalBlend, kAdditiveBlend,
                                    BlendPair{factor::kZero, factor::kOneMinusSourceAlpha}};
        const Json mode = json_.value("blendMode", Json(0));
        json_.erase("blendMode");
        p.blend = kNormalBlend;
        if (mode == 0 || mode == 1 || mode == 2) {
            p.blend = kModes.at(mode.get<std::size_t>());
        } else {
            report(Severity::Warning, "blendMode",
                   tr("Egret knows only 0 (normal), 1 (add) and 2 (erase). Mote shows the normal blend."));
        }
    }

    void readTexture(Layer& layer, const Format& format) {
        std::string name;
        fields_.take("texture", name);
        // The game's code hands Egret the texture, so many files name none.
        if (name.empty() && isImageNear(file_.name() + ".png", file_.folder(), file_.projects()))
            name = file_.name() + ".png";
        layer.texture = findTexture({{std::string(kNameKey), Scalar::string(name)}}, format, file_.folder(),
                                    file_.projects(), file_.images, file_.findings);
        if (!layer.texture.image) return;
        const Vec2 sides = toVec2(layer.texture.image->size);
        if (sides.x == sides.y) return;
        const auto constant = [](float factor) { return Curve{.points = {{0, factor}, {1, factor}}}; };
        layer.particles.extensions.life.size = constant(sides.y / sides.x);
        layer.particles.extensions.life.width = constant(sides.x / sides.y);
        report(Severity::Note, "",
               tr("In Egret the size is the width, and the image keeps its shape. Mote does that with a size curve "
                  "and a width curve."));
    }

    // Egret's editor writes these, and its engine does not act on them.
    void reportIgnoredSettings() {
        bool tinted = false;
        for (const char* key : {"startRed", "startGreen", "startBlue", "endRed", "endGreen", "endBlue"}) {
            const float level = number(key, 255);
            const float variance = number(fmt::format("{}Variance", key));
            tinted = tinted || level != 255 || variance != 0;
        }
        if (tinted) report(Severity::Warning, "", tr("Egret ignores the file's colours, and so does Mote."));
        if (number("emitterType") != 0)
            report(Severity::Warning, "emitterType", tr("Egret plays every file in gravity mode, and so does Mote."));
        const bool namesOtherBlend =
            json_.value("blendFactorSource", Json("one")) != "one" ||
            json_.value("blendFactorDestination", Json("oneMinusSourceAlpha")) != "oneMinusSourceAlpha";
        if (namesOtherBlend)
            report(Severity::Warning, "", tr("Egret ignores the file's blend factors, and goes by blendMode alone."));
        if (json_.value("useEmitterRect", Json()) == true) {
            report(Severity::Note, "useEmitterRect",
                   tr("Egret draws only what is inside emitterRect. Mote shows every particle whole."));
        }
    }

    void reportUnknownKeys() {
        // "eng" is the editor's own spelling.
        for (const char* key : {"blendFactorSource", "blendFactorDestination", "useEmitterRect", "emitterRect",
                                "engGreenVariance", "maxRadius", "maxRadiusVariance", "minRadius", "minRadiusVariance",
                                "rotatePerSecond", "rotatePerSecondVariance"})
            json_.erase(key);
        if (json_.empty()) return;
        std::string keys;
        for (const auto& field : json_.items()) keys += (keys.empty() ? "" : ", ") + field.key();
        report(Severity::Note, "", tr("Egret ignores some or all of these keys: {}.", excerpt(keys)));
    }

    InputFile& file_;
    Json& json_;
    JsonFields fields_;
};

// Solar2D's files have maxParticles too, among the plist's other names.
bool recognises(InputFile& file) {
    const Json* json = file.json();
    return json != nullptr && json->contains("maxParticles") && !json->contains("particleLifespan") &&
           (json->contains("emitAngle") || json->contains("emitterVariance"));
}

}  // namespace
}  // namespace egret

extern constexpr Format kEgretFormat{
    .id = "egret",
    .label = "Egret JSON",
    .extension = ".json",
    .recognises = egret::recognises,
    .read = [](InputFile& file, const Format& self) { return Effect{.layers = {egret::Reader(file).read(self)}}; },
};

}  // namespace mote
