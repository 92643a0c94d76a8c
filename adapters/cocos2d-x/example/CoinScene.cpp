#include "CoinScene.h"

#include <string>

#include "MoteNode.h"

using namespace cocos2d;

namespace {

constexpr const char* kEffect = "coin-collect.motefx";
constexpr float kTileSize = 72;   // pt
constexpr float kTilePitch = 80;  // pt

}  // namespace

bool CoinScene::init() {
    if (!Scene::init() || !MoteNode::preload(kEffect)) return false;
    const Vec2 origin = Director::getInstance()->getVisibleOrigin();
    const Size size = Director::getInstance()->getVisibleSize();

    counter_ = Label::createWithSystemFont("0", "Arial", 40);
    counter_->setPosition(origin + Vec2(size.width - 60, size.height - 40));
    addChild(counter_);

    const Vec2 middle = origin + Vec2(size.width / 2, size.height / 2);
    for (const float row : {-1.f, 0.f, 1.f}) {
        for (const float column : {-2.f, -1.f, 0.f, 1.f, 2.f}) addTile(middle + Vec2(column, row) * kTilePitch);
    }
    return true;
}

void CoinScene::addTile(const Vec2& center) {
    LayerColor* tile = LayerColor::create(Color4B(40, 60, 100, 255), kTileSize, kTileSize);
    tile->setPosition(center - Vec2(kTileSize, kTileSize) / 2);
    addChild(tile);

    EventListenerTouchOneByOne* listener = EventListenerTouchOneByOne::create();
    listener->onTouchBegan = [this, tile, center](Touch* touch, Event* /*event*/) {
        const bool isHit = tile->getBoundingBox().containsPoint(touch->getLocation());
        if (isHit) collectFrom(center);
        return isHit;
    };
    _eventDispatcher->addEventListenerWithSceneGraphPriority(listener, tile);
}

void CoinScene::collectFrom(const Vec2& center) {
    MoteNode* coins = MoteNode::create(kEffect);
    if (coins == nullptr) return;
    coins->setPosition(center);
    coins->setTarget(convertToWorldSpace(counter_->getPosition()));
    coins->setAutoRemoveOnFinish(true);
    coins->setEventCallback([this](MoteNode* /*node*/, const MoteEvent& event) {
        if (event.kind == MOTE_ARRIVAL) counter_->setString(std::to_string(++coins_));
    });
    addChild(coins);
}
