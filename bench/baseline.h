#pragma once

#include <array>
#include <cstdint>
#include <vector>

// A conventional particle system: cocos2d's gravity mode in plain scalar C++, with one array for each property and
// four coloured vertices for each particle. It plays the effect that game.cpp gives Mote.
class Baseline {
public:
    explicit Baseline(std::size_t capacity);

    void step();
    void buildVertices();
    std::size_t count() const { return count_; }

private:
    // Size, Spin and the four channels of colour each have a rate, kLooks columns further on.
    enum Column : std::uint8_t { Life, X, Y, OriginX, OriginY, SpeedX, SpeedY, Radial, Tangential, Size, Spin, Red };
    static constexpr std::size_t kLooks = 6;

    struct Vertex {
        float x, y, z;
        std::array<std::uint8_t, 4> color;
        float u, v;
    };

    float vary(float value, float variance);
    void spawn(std::size_t i);
    void removeDead();

    std::size_t capacity_;
    std::size_t count_ = 0;
    float pending_ = 0;
    std::uint32_t random_ = 1;
    std::array<std::vector<float>, Size + 2 * kLooks> columns_;
    std::vector<Vertex> vertices_;
};
