// The voice on the radio, and the chimes that go with its news.
#pragma once

#include <deque>

#include "scene/sound/earshot.h"

namespace oiw::scene {

// How a match has changed since the last frame. Neither the announcer nor the band needs more of the past.
struct MatchTurn {
    MatchTurn(const sim::MatchState& earlier, const sim::MatchState& later) : before{earlier}, now{later} {}

    // Whether the clock has just come down to that.
    bool reaches(int leftMs) const;
    // Whether more rounds cannot follow.
    bool isLastRound() const;

    const sim::MatchState& before;
    const sim::MatchState& now;
    bool opens = false;  // a round begins, or the listener has just joined it
};

enum class Fortune : uint8_t { Behind, Level, Ahead };

// By the result once there is one, and by the scores until then.
Fortune fortuneOf(const sim::Snapshot& shown, const sim::PlayerView& player);

class Announcer {
public:
    void advance(const Earshot& ear, const sim::PlayerView& player, const MatchTurn& turn);

private:
    struct Waiting {
        names::Line line;
        float ageSeconds = 0;
    };

    void say(names::Line line) { waiting_.push_back({line}); }
    void introduce(const sim::MatchState& match, sim::Team team);
    void followScores(const Earshot& ear, const sim::PlayerView& player, const MatchTurn& turn);
    void tellOfFlag(const Earshot& ear, const sim::Event& event, const MatchTurn& turn, sim::Team team,
                    bool ours);
    void tellOfObjective(const Earshot& ear, const sim::Event& event, bool ours);
    void tellOfStreak(const Earshot& ear, const sim::Event& event, bool ours);

    std::deque<Waiting> waiting_;
    float busySeconds_ = 0;
    Fortune lead_ = Fortune::Level;  // as last announced
    float leadQuietSeconds_ = 0;
    int matesAlive_ = 0;
};

}  // namespace oiw::scene
