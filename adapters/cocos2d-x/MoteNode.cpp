#include "MoteNode.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

using namespace cocos2d;

namespace {

// The renderer takes fewer than 65,536 vertices in a command, and joins neighbours into one draw call by itself.
constexpr std::uint32_t kQuadsPerCommand = 4096;
constexpr float kDegreesPerRadian = 57.29578f;

void logError(const std::string& file, const std::string& cause) {
#ifdef AXLOGE
    AXLOGE("MoteNode: {}: {}", file, cause);
#else
    cocos2d::log("MoteNode: %s: %s", file.c_str(), cause.c_str());
#endif
}

// Nodes have a pool each, whose own choice of seeds would be the same in all.
std::int32_t nextSeed() {
    static std::int32_t plays = 0;
    plays = (plays + 1) % 1000000;
    return plays * 1009;
}

std::vector<unsigned short> makeIndices() {
    std::vector<unsigned short> indices;
    for (std::uint32_t quad = 0; quad < kQuadsPerCommand; ++quad) {
        for (const std::uint32_t corner : {0u, 1u, 2u, 2u, 1u, 3u})
            indices.push_back(static_cast<unsigned short>(4 * quad + corner));
    }
    return indices;
}

// A class of its own, as the engines let only a subclass read whether they premultiply.
class AtlasImage : public Image {
public:
    bool initAsItIs(const MoteInfo& info) {
        const bool premultiplied = PNG_PREMULTIPLIED_ALPHA_ENABLED;
        setPNGPremultipliedAlphaEnabled(false);
        const bool isDecoded = initWithImageData(info.atlas, static_cast<ssize_t>(info.atlasBytes));
        setPNGPremultipliedAlphaEnabled(premultiplied);
        return isDecoded;
    }
};

// The cache restores its textures when Android loses the OpenGL context.
Texture2D* addToTextureCache(Image* image, const std::string& key) {
    using Format = decltype(Texture2D::getDefaultAlphaPixelFormat());
    const Format format = Texture2D::getDefaultAlphaPixelFormat();
    Texture2D::setDefaultAlphaPixelFormat(Format::NONE);  // keeps the image's own
    Texture2D* texture = Director::getInstance()->getTextureCache()->addImage(image, key);
    Texture2D::setDefaultAlphaPixelFormat(format);
    return texture;
}

}  // namespace

// A loaded file, which its nodes share.
class MoteNode::Effect {
public:
    Effect(std::string path, MoteEffect* handle) : path_(std::move(path)), handle_(handle, moteRelease) {}

    static std::shared_ptr<Effect> load(const std::string& file) {
        const std::string path = FileUtils::getInstance()->fullPathForFilename(file);
        const Cache::const_iterator cached = cache().find(path);
        if (cached != cache().end()) return cached->second;

        const Data bytes = path.empty() ? Data() : FileUtils::getInstance()->getDataFromFile(path);
        if (bytes.isNull()) {
            logError(file, path.empty() ? "It is in none of the search paths." : "It cannot be read, or is empty.");
            return nullptr;
        }
        MoteEffect* handle = nullptr;
        const MoteResult result = moteLoad(bytes.getBytes(), static_cast<std::size_t>(bytes.getSize()), &handle);
        if (result != MOTE_OK) {
            logError(file, moteResultText(result));
            return nullptr;
        }
        const std::shared_ptr<Effect> effect = std::make_shared<Effect>(path, handle);
        if (effect->atlas(false) == nullptr) return nullptr;
        return cache()[path] = effect;
    }

    static void removeUnused() {
        TextureCache* textures = Director::getInstance()->getTextureCache();
        for (Cache::iterator entry = cache().begin(); entry != cache().end();) {
            if (entry->second.use_count() > 1) {
                ++entry;
                continue;
            }
            for (const bool isNearest : {false, true}) textures->removeTextureForKey(entry->second->keyOf(isNearest));
            entry = cache().erase(entry);
        }
    }

    const MoteEffect* handle() const { return handle_.get(); }

    // The filter belongs to the texture, so an effect with pixel art has two.
    Texture2D* atlas(bool isNearest) const {
        const std::string key = keyOf(isNearest);
        if (Texture2D* cached = Director::getInstance()->getTextureCache()->getTextureForKey(key)) return cached;

        const MoteInfo& info = *moteInfo(handle());
        AtlasImage* image = new AtlasImage();
        const bool isDecoded = image->initAsItIs(info);
        Texture2D* texture = isDecoded ? addToTextureCache(image, key) : nullptr;
        image->release();
        if (!isDecoded) {
            logError(path_, "Its atlas cannot be decoded. Export it again.");
        } else if (texture == nullptr) {
            logError(path_, "Its atlas is " + std::to_string(info.atlasWidth) + " x " +
                                std::to_string(info.atlasHeight) + ", which this device cannot take.");
        } else if (isNearest) {
            texture->setAliasTexParameters();
        }
        return texture;
    }

    // Logs it if not.
    bool hasName(MoteNames kind, const char* noun, const std::string& name) const {
        for (std::uint32_t i = 0; const char* known = moteName(handle(), kind, i); ++i) {
            if (name == known) return true;
        }
        logError(path_, std::string("It has no ") + noun + " \"" + name + "\".");
        return false;
    }

private:
    using Cache = std::map<std::string, std::shared_ptr<Effect>>;

    // By full path. It holds no texture, as it outlives the renderer.
    static Cache& cache() {
        static Cache effects;
        return effects;
    }

    std::string keyOf(bool isNearest) const { return path_ + (isNearest ? "#nearest" : "#linear"); }

    std::string path_;
    std::unique_ptr<MoteEffect, void (*)(MoteEffect*)> handle_;
};

// One render command and its vertices, which must last until the frame is rendered. It is in no scene, and is a Sprite
// only for the shader and vertex layout, which each engine sets up in its own way.
class MoteNode::Quads : public Sprite {
public:
    static Quads* createWithAtlas(Texture2D* atlas) {
        Quads* quads = new Quads();
        quads->autorelease();
        return quads->initWithTexture(atlas) ? quads : nullptr;
    }

    void setVertices(const MoteVertex* from, std::size_t quadCount) {
        quadCount_ = quadCount;
        if (vertices_.size() < 4 * quadCount) vertices_.resize(4 * quadCount);
        for (std::size_t i = 0; i < 4 * quadCount; ++i) {
            vertices_[i].vertices.set(from[i].x, from[i].y, 0);
            vertices_[i].colors.r = from[i].red;
            vertices_[i].colors.g = from[i].green;
            vertices_[i].colors.b = from[i].blue;
            vertices_[i].colors.a = from[i].alpha;
            vertices_[i].texCoords.u = from[i].u;
            vertices_[i].texCoords.v = from[i].v;
        }
    }

    void submit(Renderer* renderer, const MoteBatch& batch, float order, const Mat4& transform, std::uint32_t flags) {
        static std::vector<unsigned short> indices = makeIndices();
        TrianglesCommand::Triangles triangles;
        triangles.verts = vertices_.data();
        triangles.indices = indices.data();
        triangles.vertCount = static_cast<std::uint16_t>(4 * quadCount_);
        triangles.indexCount = static_cast<std::uint16_t>(6 * quadCount_);
#if COCOS2D_VERSION >= 0x00040000  // Axmol too
        const BlendFunc blend = {utils::toBackendBlendFactor(static_cast<int>(batch.blendSource)),
                                 utils::toBackendBlendFactor(static_cast<int>(batch.blendDestination))};
        setMVPMatrixUniform();
        _trianglesCommand.init(order, _texture, blend, triangles, transform, flags);
#else
        const BlendFunc blend = {batch.blendSource, batch.blendDestination};
        _trianglesCommand.init(order, _texture, getGLProgramState(), blend, triangles, transform, flags);
#endif
        renderer->addCommand(&_trianglesCommand);
    }

private:
    std::vector<V3F_C4B_T2F> vertices_;
    std::size_t quadCount_ = 0;
};

std::uint32_t MoteNode::quality_ = 0;

// The pool only ever plays one copy, and takes no more memory than that needs.
MoteNode::MoteNode() : pool_(moteCreatePool(UINT32_MAX, MOTE_Y_UP)) {}

MoteNode::~MoteNode() { moteDestroyPool(pool_); }

MoteNode* MoteNode::create(const std::string& file) {
    MoteNode* node = new MoteNode();
    node->autorelease();
    return node->initWithFile(file) ? node : nullptr;
}

bool MoteNode::preload(const std::string& file) { return Effect::load(file) != nullptr; }

void MoteNode::removeUnusedEffects() { Effect::removeUnused(); }

bool MoteNode::initWithFile(const std::string& file) {
    effect_ = Effect::load(file);
    if (!effect_ || !Node::init() || quadsAt(false, 0) == nullptr) return false;
    play();
    return true;
}

const MoteEffect* MoteNode::getEffect() const { return effect_->handle(); }

void MoteNode::play() {
    clear();
    moteSetQuality(pool_, quality_);
    // Starting as the last variant reuses its memory, which would otherwise pile up in the pool.
    copy_ = motePlay(pool_, getEffect(), playedVariant_.c_str(), 0, 0);
    moteSetVariant(pool_, copy_, variant_.c_str());
    playedVariant_ = variant_;
    moteSetSeed(pool_, copy_, hasSeed_ ? seed_ : nextSeed());
    for (const std::pair<const std::string, Vec3>& parameter : parameters_) {
        const Vec3& value = parameter.second;
        moteSetParameter(pool_, copy_, parameter.first.c_str(), value.x, value.y, value.z);
    }
    isPlaced_ = false;
}

void MoteNode::stop() { moteStop(pool_, copy_); }

void MoteNode::clear() { moteClear(pool_, copy_); }

bool MoteNode::isPlaying() const { return moteIsPlaying(pool_, copy_); }

void MoteNode::setSeed(std::int32_t seed) {
    hasSeed_ = true;
    seed_ = seed;
    if (isPlaying()) play();
}

bool MoteNode::fire(const std::string& trigger) {
    if (!effect_->hasName(MOTE_TRIGGERS, "trigger", trigger)) return false;
    moteFire(pool_, copy_, trigger.c_str());
    return true;
}

bool MoteNode::setParameter(const std::string& name, float first, float second, float third) {
    if (!effect_->hasName(MOTE_PARAMETERS, "parameter", name)) return false;
    parameters_[name].set(first, second, third);
    moteSetParameter(pool_, copy_, name.c_str(), first, second, third);
    return true;
}

bool MoteNode::setVariant(const std::string& variant) {
    if (!variant.empty() && !effect_->hasName(MOTE_VARIANTS, "variant", variant)) return false;
    variant_ = variant;
    if (moteSetVariant(pool_, copy_, variant.c_str())) playedVariant_ = variant;
    return true;
}

void MoteNode::setTarget(const Vec2& worldPoint) {
    hasTarget_ = true;
    target_ = worldPoint;
}

void MoteNode::setPositionType(PositionType type) {
    if (type != positionType_) isPlaced_ = false;
    positionType_ = type;
}

void MoteNode::teleport(const Vec2& position) {
    setPosition(position);
    if (!isPlaced_ || positionType_ == PositionType::GROUPED) return;
    const Mat4 transform = space() != nullptr ? getNodeToParentTransform() : getNodeToWorldTransform();
    moteTeleport(pool_, copy_, transform.m[12], transform.m[13]);
}

void MoteNode::setEventCallback(EventCallback callback) {
    callback_ = callback ? std::make_shared<EventCallback>(std::move(callback)) : nullptr;
}

void MoteNode::onEnter() {
    Node::onEnter();
    scheduleUpdateWithPriority(1);  // after the game has moved its nodes, as ParticleSystem does
}

void MoteNode::onExit() {
    unscheduleUpdate();
    isPlaced_ = false;
    Node::onExit();
}

const Node* MoteNode::space() const { return positionType_ == PositionType::FREE ? nullptr : getParent(); }

void MoteNode::applyTransform() {
    const Mat4 transform = space() != nullptr ? getNodeToParentTransform() : getNodeToWorldTransform();
    const Vec2 right(transform.m[0], transform.m[1]);
    const Vec2 up(transform.m[4], transform.m[5]);
    const float width = right.length();
    moteTurn(pool_, copy_, -std::atan2(right.y, right.x) * kDegreesPerRadian);
    moteScale(pool_, copy_, width, width > 0 ? right.cross(up) / width : 0);
    if (isPlaced_ && positionType_ != PositionType::GROUPED) {
        moteMove(pool_, copy_, transform.m[12], transform.m[13]);
    } else {
        moteCarry(pool_, copy_, transform.m[12], transform.m[13]);
    }
    isPlaced_ = true;
}

void MoteNode::applySettings() {
    applyTransform();
    if (hasTarget_) {
        const Vec2 target = space() != nullptr ? space()->convertToNodeSpace(target_) : target_;
        moteSetTarget(pool_, copy_, target.x, target.y);
    }
    const Color4F tint(getDisplayedColor());
    moteTint(pool_, copy_, tint.r, tint.g, tint.b);
    moteFade(pool_, copy_, static_cast<float>(getDisplayedOpacity()) / 255);
    motePause(pool_, copy_, isPaused_);
    moteSetSpeed(pool_, copy_, speed_);
}

void MoteNode::update(float seconds) {
    const RefPtr<MoteNode> keptAlive(this);  // a component or the callback may remove it
    Node::update(seconds);
    if (!isPlaying()) return;
    moteSetQuality(pool_, quality_);
    applySettings();
    const std::uint32_t count = moteStep(pool_, seconds);
    const Node* parent = getParent();
    const Mat4 toWorld = count > 0 && space() != nullptr ? space()->getNodeToWorldTransform() : Mat4::IDENTITY;
    for (std::uint32_t i = 0; i < count && getParent() == parent; ++i) {
        MoteEvent event = moteEvents(pool_)[i];
        Vec3 point(event.x, event.y, 0);
        toWorld.transformPoint(&point);
        event.x = point.x;
        event.y = point.y;
        if (const std::shared_ptr<EventCallback> callback = callback_) (*callback)(this, event);
        // The callback may have played it again.
        if (event.kind == MOTE_FINISHED && removesOnFinish_ && !isPlaying()) removeFromParent();
    }
}

void MoteNode::visit(Renderer* renderer, const Mat4& parentTransform, std::uint32_t parentFlags) {
    parentTransform_ = parentTransform;
    Node::visit(renderer, parentTransform, parentFlags);
}

MoteNode::Quads* MoteNode::quadsAt(bool isNearest, ssize_t index) {
    Vector<Quads*>& list = quads_[isNearest];
    if (index == list.size()) {
        Texture2D* atlas = effect_->atlas(isNearest);
        Quads* quads = atlas != nullptr ? Quads::createWithAtlas(atlas) : nullptr;
        if (quads == nullptr) return nullptr;
        list.pushBack(quads);
    }
    return list.at(index);
}

void MoteNode::draw(Renderer* renderer, const Mat4& /*transform*/, std::uint32_t flags) {
    if (!isPlaying()) return;
    applySettings();  // the node may have changed since update(), or be paused
    const Mat4& toWorld = space() != nullptr ? parentTransform_ : Mat4::IDENTITY;
    const MoteFrame& frame = *moteDraw(pool_);
    std::array<ssize_t, 2> used = {{0, 0}};
    for (std::uint32_t i = 0; i < frame.batchCount; ++i) {
        const MoteBatch& batch = frame.batches[i];
        for (std::uint32_t done = 0; done < batch.quadCount; done += kQuadsPerCommand) {
            Quads* quads = quadsAt(batch.isNearest, used[batch.isNearest]++);
            if (quads == nullptr) return;
            const std::size_t first = batch.firstQuad + done;
            quads->setVertices(frame.vertices + 4 * first, std::min(kQuadsPerCommand, batch.quadCount - done));
            quads->submit(renderer, batch, getGlobalZOrder(), toWorld, flags);
        }
    }
}
