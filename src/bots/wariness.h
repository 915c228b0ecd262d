// What a bot has noticed of the enemy's hardware: live frags, claymores and the helicopter.
#pragma once

#include "bots/perception.h"

namespace oiw::bots {

class Wariness {
public:
    // Each time the bot ponders.
    void look(const Situation& now, const Perception& perception);

    // A blast to get away from.
    const std::optional<nav::Danger>& blast() const { return blast_; }
    // Where the claymores that it knows of would catch it.
    std::span<const nav::Danger> mines() const { return {mines_.data(), mineCount_}; }
    // A claymore or helicopter that is worth shooting at, where it is in this tick.
    std::optional<Target> mark(const Situation& now) const;
    bool marksHelicopter() const { return marksHelicopter_; }

private:
    static constexpr size_t mostMines = 4;

    void mindFrag(const Situation& now, const sim::Thing& frag);
    void mindMine(const Situation& now, const sim::Thing& mine, std::span<const uint16_t> known);

    std::optional<nav::Danger> blast_;
    uint16_t frag_ = 0;  // the last that was noticed
    int64_t fleeMs_ = 0;
    std::array<nav::Danger, mostMines> mines_{};
    std::array<uint16_t, mostMines> mineIds_{};
    size_t mineCount_ = 0;
    std::optional<Vec3> markedMine_;
    int shotAtMineMs_ = 0;
    bool marksHelicopter_ = false;
};

}  // namespace oiw::bots
