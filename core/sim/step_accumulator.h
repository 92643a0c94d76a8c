#pragma once

namespace mote {

// Turns the time that a display's frames take into fixed steps.
class StepAccumulator {
public:
    void add(float seconds) { due_ += seconds; }

    // Whether a step of that length is due; if so, it counts as taken. One is due at half its length, which keeps a
    // 60 Hz display's jitter from doubling and dropping steps.
    bool take(float step) {
        if (due_ <= step / 2) return false;
        due_ -= step;
        return true;
    }

private:
    float due_ = 0;
};

}  // namespace mote
