#pragma once

// For cocos2d-x 3.17 and 4.0, and Axmol 2. See docs/runtime-cocos2d-x.md.

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "cocos2d.h"
#include "mote/runtime.h"

// Plays a .motefx file. It follows the node's position, rotation, scale, displayed colour and displayed opacity.
// What is set on it holds for every later play() too.
class MoteNode : public cocos2d::Node {
public:
    using PositionType = cocos2d::ParticleSystem::PositionType;
    using EventCallback = std::function<void(MoteNode* node, const MoteEvent& event)>;

    // It plays once it is in a running scene. Null if the file cannot be used; the log says why.
    static MoteNode* create(const std::string& file);
    // Fills the cache ahead of the first create().
    static bool preload(const std::string& file);
    // Frees the cached effects that no node has, with their atlases.
    static void removeUnusedEffects();
    // For all nodes: 0 is the full effect, and 1 and up are its cheaper quality levels. One with fewer plays its last.
    static void setQuality(std::uint32_t level) { quality_ = level; }
    static std::uint32_t getQuality() { return quality_; }

    // From the start, in place of what was playing.
    void play();
    // It emits no more, and finishes when its last particle dies.
    void stop();
    // At once, with no event.
    void clear();
    bool isPlaying() const;

    // Unlike Node::pause(), it leaves actions running, and lasts through onEnter().
    void setPaused(bool isPaused) { isPaused_ = isPaused; }
    bool isPaused() const { return isPaused_; }
    // From 0 to 16; 1 is as in the editor.
    void setSpeed(float speed) { speed_ = speed; }
    float getSpeed() const { return speed_; }
    // If it is playing, it starts again. 0 gives the editor's random numbers. Without a seed, each play has others.
    void setSeed(std::int32_t seed);

    // These three give false, and log, if the effect has no such name.
    // Ends the phase that loops until this trigger.
    bool fire(const std::string& trigger);
    // A number; x and y on the editor's stage; or red, green and blue, from 0 to 1.
    bool setParameter(const std::string& name, float first, float second = 0, float third = 0);
    // Empty for the original.
    bool setVariant(const std::string& variant);

    // Where particles fly to, in place of the effect's own target.
    void setTarget(const cocos2d::Vec2& worldPoint);

    // Living particles stay in the world (FREE, the default), move with the parent (RELATIVE) or with this node
    // (GROUPED).
    void setPositionType(PositionType type);
    PositionType getPositionType() const { return positionType_; }
    // As setPosition(), with nothing emitted along the way.
    void teleport(const cocos2d::Vec2& position);

    // An event's x and y are in the world. The callback may remove the node, which drops the frame's other events.
    void setEventCallback(EventCallback callback);
    void setAutoRemoveOnFinish(bool removes) { removesOnFinish_ = removes; }
    bool isAutoRemoveOnFinish() const { return removesOnFinish_; }

    // For moteInfo() and moteName().
    const MoteEffect* getEffect() const;

    void onEnter() override;
    void onExit() override;
    void update(float seconds) override;
    using Node::draw;
    using Node::visit;
    void visit(cocos2d::Renderer* renderer, const cocos2d::Mat4& parentTransform, std::uint32_t parentFlags) override;
    void draw(cocos2d::Renderer* renderer, const cocos2d::Mat4& transform, std::uint32_t flags) override;

protected:
    MoteNode();
    ~MoteNode() override;
    bool initWithFile(const std::string& file);

private:
    class Effect;
    class Quads;

    void applySettings();
    void applyTransform();
    // What the effect is simulated in; null for the world.
    const Node* space() const;
    // Makes it if need be. Null if the atlas cannot be uploaded.
    Quads* quadsAt(bool isNearest, ssize_t index);

    static std::uint32_t quality_;

    std::shared_ptr<Effect> effect_;
    MotePool* pool_;
    MoteCopy copy_ = 0;
    std::array<cocos2d::Vector<Quads*>, 2> quads_;  // linear, then nearest
    cocos2d::Mat4 parentTransform_;

    PositionType positionType_ = PositionType::FREE;
    bool isPlaced_ = false;  // until it is, all of the effect goes to where the node is
    bool isPaused_ = false;
    bool removesOnFinish_ = false;
    float speed_ = 1;
    bool hasSeed_ = false;
    std::int32_t seed_ = 0;
    bool hasTarget_ = false;
    cocos2d::Vec2 target_;
    std::string variant_;
    std::string playedVariant_;  // the one whose memory the pool has
    std::map<std::string, cocos2d::Vec3> parameters_;
    std::shared_ptr<EventCallback> callback_;  // shared, so that it may replace itself while it runs
};
