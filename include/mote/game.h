#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

#if !defined(_WIN32)
#define MOTE_API [[gnu::visibility("default")]]
#elif defined(mote_core_EXPORTS)
#define MOTE_API __declspec(dllexport)
#else
#define MOTE_API __declspec(dllimport)
#endif

// Plays Mote's effects in a game. Lengths are points, and y is up. Use each Pool from one thread at a time.
namespace mote::game {

struct Point {
    float x = 0;
    float y = 0;
};

// Upload it as it is: its colours are multiplied by alpha already, where the blend needs that.
struct Texture {
    std::uint64_t id = 0;  // never used again for another, so it can key a cache
    int width = 0;
    int height = 0;
    std::span<const std::uint8_t> rgba;  // top row first
};

// An effect, loaded. It never changes, and is cheap to copy.
class MOTE_API Effect {
public:
    // Of any file that Mote opens. Throws std::runtime_error, with the file's name and the cause, also if the file is
    // cut short or a texture is missing.
    static Effect load(const std::filesystem::path& file);

    // The same, from memory. A plist's texture must be embedded.
    static Effect parse(std::string_view bytes);

    // One of its variants. Throws std::runtime_error if there is none of that name.
    Effect variant(std::string_view name) const;

    // 0 is the full effect, and 1 and up are its cheaper quality levels. If it has fewer, this gives its last.
    Effect atQuality(std::size_t level) const;

    // How much of a pool one copy takes.
    std::size_t particles() const;

    // All that its batches will name, to upload ahead of time. They last as long as the effect.
    std::span<const Texture> textures() const;

private:
    friend class Pool;
    struct Data;

    explicit Effect(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

struct Vertex {
    Point position;
    float u = 0;
    float v = 0;  // 0 is the texture's top
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;
};

// One playing of an effect. Once it is over, anything that takes it does nothing.
enum class Copy : std::uint64_t { None = 0 };

// Draw texel × vertex colour, blended by the two factors, which have OpenGL's numbers.
struct Batch {
    Copy copy = Copy::None;
    std::string_view layer;  // its name
    Texture texture;
    int blendSource = 0;
    int blendDestination = 0;
    bool pixelArt = false;             // sample the nearest texel; otherwise filter linearly
    std::span<const Vertex> vertices;  // four a quad, for the triangles 0 1 2 and 2 1 3
};

// A particle that has bounced off a floor or a wall.
struct Collision {
    Copy copy = Copy::None;
    std::string_view layer;  // its name
    Point position;
    float speed = 0;  // into the edge, in points a second
};

// A particle that has reached its target, which is named "arrive", or a marker on the timeline.
struct Event {
    Copy copy = Copy::None;
    std::string_view name;
    std::string_view layer;  // empty for a marker
    Point position;
};

// Plays many copies of any effects, with room for a fixed number of particles between them.
class MOTE_API Pool {
public:
    explicit Pool(std::size_t particles = 100'000);
    Pool(Pool&& other) noexcept;
    Pool& operator=(Pool&& other) noexcept;
    ~Pool();

    // If need be, copies make room: the oldest of those that will end, and only then the oldest endless ones. Gives
    // Copy::None if the effect alone is too large for the pool, or the point is not finite.
    // Each copy has other random numbers, and the same calls give the same picture. A warm-up happens
    // at the next step or draw, wherever the copy is by then.
    Copy play(const Effect& effect, Point at);

    // Moves the emitter, which emits along the way. Floors and attractors stay where the copy was started.
    void move(Copy copy, Point to);

    // Ends the phase that loops until this trigger. It does nothing if there is none.
    void fire(Copy copy, std::string_view trigger);

    // Where particles fly to, in place of the effect's own target.
    void setTarget(Copy copy, Point target);

    // A number; x and y; or red, green and blue, from 0 to 1. False if there is no such parameter.
    bool setParameter(Copy copy, std::string_view name, float first, float second = 0, float third = 0);

    // It emits no more, and is over when its last particle dies.
    void stop(Copy copy);

    // At once.
    void clear(Copy copy);
    void clear();

    // Lets that much time pass, and at most a quarter of a second. Copies take steps of 1/60 s; on a screen of another
    // rate, draw() shows them part of the way between two.
    void step(float seconds);

    // Back to front. It holds until the next draw() or step().
    std::span<const Batch> draw();

    // Those of the last step(). They hold until the next, so a game may play an effect for each.
    std::span<const Collision> collisions() const;
    std::span<const Event> events() const;

    bool isPlaying(Copy copy) const;
    std::size_t liveParticles() const;

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace mote::game
