#include "bench/baseline.h"

#include <algorithm>
#include <cmath>

namespace {

constexpr float kStep = 1.f / 60;
constexpr float kRadPerDeg = 0.01745329252f;

}  // namespace

Baseline::Baseline(std::size_t capacity) : capacity_(capacity), vertices_(4 * capacity) {
    for (std::vector<float>& values : columns_) values.resize(capacity);
}

float Baseline::vary(float value, float variance) {
    random_ = random_ * 1664525 + 1013904223;
    return value + variance * (static_cast<float>(random_ >> 17) / 16384 - 1);
}

void Baseline::spawn(std::size_t i) {
    constexpr std::array<float, kLooks> kFrom{32, 45, 0.8f, 0.5f, 0.3f, 0.8f};
    constexpr std::array<float, kLooks> kTo{8, 360, 0.2f, 0.3f, 0.6f, 0.2f};
    const float life = columns_[Life][i] = vary(2, 0.5f);
    columns_[X][i] = vary(0, 20);
    columns_[Y][i] = vary(0, 10);
    columns_[OriginX][i] = 400;
    columns_[OriginY][i] = 300;
    for (std::size_t k = 0; k < kLooks; ++k) {
        columns_[Size + k][i] = vary(kFrom[k], kFrom[k] / 5);
        columns_[Size + kLooks + k][i] = (vary(kTo[k], kTo[k] / 5) - columns_[Size + k][i]) / life;
    }
    const float angle = vary(90, 180) * kRadPerDeg;
    const float speed = vary(120, 40);
    columns_[SpeedX][i] = std::cos(angle) * speed;
    columns_[SpeedY][i] = std::sin(angle) * speed;
    columns_[Radial][i] = vary(30, 15);
    columns_[Tangential][i] = vary(40, 20);
}

void Baseline::removeDead() {
    for (std::size_t i = 0; i < count_; ++i) {
        while (i < count_ && columns_[Life][i] <= 0) {
            --count_;
            for (std::vector<float>& values : columns_) values[i] = values[count_];
        }
    }
}

void Baseline::step() {
    const float interval = 2 / static_cast<float>(capacity_);
    if (count_ < capacity_) pending_ += kStep;
    const std::size_t births =
        std::min(capacity_ - count_, static_cast<std::size_t>(std::max(0.f, pending_) / interval));
    pending_ -= interval * static_cast<float>(births);
    for (std::size_t i = 0; i < births; ++i) spawn(count_++);

    for (std::size_t i = 0; i < count_; ++i) columns_[Life][i] -= kStep;
    removeDead();
    float* x = columns_[X].data();
    float* y = columns_[Y].data();
    float* speedX = columns_[SpeedX].data();
    float* speedY = columns_[SpeedY].data();
    const float* radial = columns_[Radial].data();
    const float* tangential = columns_[Tangential].data();
    for (std::size_t i = 0; i < count_; ++i) {
        const float length = std::sqrt(x[i] * x[i] + y[i] * y[i]);
        const float scale = length > 0 ? 1 / length : 0;
        speedX[i] += ((x[i] * radial[i] - y[i] * tangential[i]) * scale + 10) * kStep;
        speedY[i] += ((y[i] * radial[i] + x[i] * tangential[i]) * scale - 90) * kStep;
        x[i] += speedX[i] * kStep;
        y[i] += speedY[i] * kStep;
    }
    for (std::size_t k = Size; k < Size + kLooks; ++k) {
        for (std::size_t i = 0; i < count_; ++i) columns_[k][i] += columns_[k + kLooks][i] * kStep;
    }
}

void Baseline::buildVertices() {
    for (std::size_t i = 0; i < count_; ++i) {
        const float half = columns_[Size][i] / 2;
        const float turn = -columns_[Spin][i] * kRadPerDeg;
        const float c = std::cos(turn) * half;
        const float s = std::sin(turn) * half;
        for (std::size_t k = 0; k < 4; ++k) {
            const float right = k % 2 == 1 ? 1 : -1;
            const float up = k >= 2 ? 1 : -1;
            vertices_[4 * i + k].x = columns_[OriginX][i] + columns_[X][i] + right * c - up * s;
            vertices_[4 * i + k].y = columns_[OriginY][i] + columns_[Y][i] + right * s + up * c;
        }
    }
    for (std::size_t i = 0; i < count_; ++i) {
        std::array<std::uint8_t, 4> color{};
        for (std::size_t k = 0; k < 4; ++k)
            color[k] = static_cast<std::uint8_t>(static_cast<int>(columns_[Red + k][i] * 255));
        for (std::size_t k = 0; k < 4; ++k) vertices_[4 * i + k].color = color;
    }
}
