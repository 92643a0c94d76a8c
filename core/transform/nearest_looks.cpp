#include "core/transform/nearest_looks.h"

#include <functional>

namespace mote {
namespace {

constexpr int kSamples = 64;

struct Line {
    float start;
    float end;
};

Line bestLine(const std::function<float(float life)>& valueAt) {
    double sum = 0;
    double moment = 0;
    double spread = 0;
    for (int i = 0; i < kSamples; ++i) {
        const double fromMiddle = (i + 0.5) / kSamples - 0.5;
        const double value = valueAt(static_cast<float>(fromMiddle + 0.5));
        sum += value;
        moment += value * fromMiddle;
        spread += fromMiddle * fromMiddle;
    }
    return {static_cast<float>(sum / kSamples - moment / spread / 2),
            static_cast<float>(sum / kSamples + moment / spread / 2)};
}

// Its arguments are shares of the lifespan.
class AverageParticle {
public:
    explicit AverageParticle(ParticleDescription particles) : p_(std::move(particles)) {}

    float size(float life) const {
        const float end = p_.endSize.base == kSameAsStart ? p_.startSize.base : p_.endSize.base;
        const float plain = std::max(
            0.f, std::lerp(p_.startSize.base, end, life) + p_.extensions.life.growth * life * p_.lifespan.base);
        return plain * along(p_.extensions.life.size, life, plain, 1);
    }

    float spin(float life) const {
        return std::lerp(p_.startSpin.base, p_.endSpin.base, life) +
               along(p_.extensions.life.spin, life, size(life), 0);
    }
    float pace(float life) const { return along(p_.extensions.life.speed, life, size(life), 1); }

    float channel(std::size_t i, const Gradient& gradient, float life) const {
        const LifeExtensions& extensions = p_.extensions.life;
        const std::array curves{&extensions.red, &extensions.green, &extensions.blue, &extensions.opacity};
        float value =
            std::lerp(std::clamp(p_.startColor.base[i], 0.f, 1.f), std::clamp(p_.endColor.base[i], 0.f, 1.f), life);
        value *=
            rampOf(gradient, i, extensions.gradients.easing).at(inputOf(extensions.gradients.input, life, size(life)));
        value *= along(*curves.at(i), life, size(life), 1);
        if (i == 3 && extensions.fadeIn > 0) value *= std::min(1.f, life * p_.lifespan.base / extensions.fadeIn);
        if (i == 3 && extensions.fadeOut > 0)
            value *= std::min(1.f, (1 - life) * p_.lifespan.base / extensions.fadeOut);
        return value;
    }

private:
    static float measured(const CurveInput& input, float value) {
        return std::clamp((value - input.from) * input.perUnit(), 0.f, 1.f);
    }

    float inputOf(const CurveInput& input, float life, float size) const {
        if (!input.isMeasured()) return input.driver == Driver::Age ? life : 0.5f;
        return measured(input, input.driver == Driver::Size ? size
                                                            : std::abs(p_.gravityMotion.speed.base) *
                                                                  std::exp(-meanDrag(p_) * life * p_.lifespan.base));
    }

    float along(const Curve& curve, float life, float size, float whenOff) const {
        if (curve.points.empty()) return whenOff;
        const float x = inputOf(curve.input, life, size);
        const float small = rampOf(curve.points, curve.easing).at(x);
        if (curve.largePoints.empty() || curve.input.isMeasured()) return small;
        return std::lerp(small, rampOf(curve.largePoints, curve.easing).at(x),
                         measured(curve.input, p_.startSize.base));
    }

    ParticleDescription p_;
};

// The variance keeps its proportion to the value.
Varied resized(Varied old, float size) {
    return {std::max(0.f, size), old.base > 0 ? old.variance * std::max(0.f, size) / old.base : old.variance};
}

// Several gradients become the middle of their lines, give or take the rest.
void straightenChannel(const AverageParticle& average, std::size_t i, ParticleDescription& p) {
    std::vector<Gradient> gradients = p.extensions.life.gradients.picks;
    gradients.resize(std::max<std::size_t>(1, gradients.size()));
    std::vector<float> starts;
    std::vector<float> ends;
    for (const Gradient& gradient : gradients) {
        const Line line = bestLine([&](float life) { return average.channel(i, gradient, life); });
        starts.push_back(std::clamp(line.start, 0.f, 1.f));
        ends.push_back(std::clamp(line.end, 0.f, 1.f));
    }
    for (const auto& [color, values] : {std::pair{&p.startColor, &starts}, std::pair{&p.endColor, &ends}}) {
        const auto [least, most] = std::ranges::minmax(*values);
        color->base[i] = (least + most) / 2;
        color->variance[i] = std::abs(color->variance[i]) + (most - least) / 2;
    }
}

}  // namespace

void straightenLooks(ParticleDescription& particles) {
    const AverageParticle average(particles);
    const LifeExtensions& life = particles.extensions.life;
    if (!life.size.points.empty() || life.growth != 0) {
        const Line line = bestLine([&](float t) { return average.size(t); });
        particles.endSize =
            resized(particles.endSize.base == kSameAsStart ? particles.startSize : particles.endSize, line.end);
        particles.startSize = resized(particles.startSize, line.start);
    }
    if (!life.spin.points.empty()) {
        const Line line = bestLine([&](float t) { return average.spin(t); });
        particles.startSpin.base = line.start;
        particles.endSpin.base = line.end;
    }
    const std::array curved{!life.red.points.empty(), !life.green.points.empty(), !life.blue.points.empty(),
                            !life.opacity.points.empty() || life.fadeIn > 0 || life.fadeOut > 0};
    for (std::size_t i = 0; i < curved.size(); ++i) {
        if (curved[i] || !life.gradients.picks.empty()) straightenChannel(average, i, particles);
    }
}

float meanDrag(const ParticleDescription& particles) {
    const ForceExtensions& forces = particles.extensions.forces;
    const float size = particles.startSize.base / kDragSize;
    float drag = std::max(0.f, (forces.drag.x + forces.drag.y) / 2);
    if (forces.dragLaw == DragLaw::Quadratic)
        drag *= std::abs(particles.gravityMotion.speed.base) / kDragSpeed / 2;  // it soon slows
    if (forces.dragScaling != DragScaling::None)
        drag *= forces.dragScaling == DragScaling::Area ? size * size : std::abs(size);
    return drag;
}

float meanPace(const ParticleDescription& particles) {
    const AverageParticle average(particles);
    const Line line = bestLine([&](float life) { return average.pace(life); });
    return (line.start + line.end) / 2;
}

}  // namespace mote
