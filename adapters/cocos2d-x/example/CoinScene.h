#pragma once

#include "cocos2d.h"

// Tap a tile: its coins fly to the counter, which goes up by one as each arrives.
// It needs coin-collect.motefx, the preset Coin collect, among the game's resources.
class CoinScene : public cocos2d::Scene {
public:
    CREATE_FUNC(CoinScene);

    bool init() override;

private:
    void addTile(const cocos2d::Vec2& center);
    void collectFrom(const cocos2d::Vec2& center);

    cocos2d::Label* counter_ = nullptr;
    int coins_ = 0;
};
