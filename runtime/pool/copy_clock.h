#pragma once

#include <algorithm>
#include <cmath>

namespace mote::runtime {

constexpr float kStepsASecond = 60;

// Turns the time that a screen's frames take into the editor's fixed steps.
class CopyClock {
public:
    struct Due {
        int steps;
        float share;  // of the last step that has been taken, which the screen should show
    };

    Due advance(float seconds, float speed) {
        const float steps = seconds * speed * kStepsASecond;
        owed_ += steps;
        // A screen that keeps the steps' own pace shows whole ones. One is due at half its length, so that the screen's
        // jitter neither doubles nor drops any. Any other screen is kept up to a step ahead, and shown the way there.
        const bool keepsPace = speed == std::round(speed) && steps > 0.5f && std::abs(steps - std::round(steps)) < 0.1f;
        const float taken = std::max(0.f, std::ceil(owed_ - (keepsPace ? 0.5f : kRounding)));
        owed_ -= taken;
        return {static_cast<int>(taken), keepsPace || owed_ > -kRounding ? 1 : 1 + owed_};
    }

private:
    static constexpr float kRounding = 1e-3f;

    float owed_ = 0;  // steps
};

}  // namespace mote::runtime
