// Deciding what to do. In order of weight: get away from a frag, leave a fight that is being lost, fight,
// follow up a clue, run the mode's errand, and else hunt and hold by turns.
#pragma once

#include "bots/attention.h"
#include "bots/duel.h"
#include "bots/errand.h"
#include "bots/ordnance.h"
#include "bots/vigil.h"
#include "bots/wariness.h"

namespace oiw::bots {

enum class Tactic : uint8_t { Idle, Hunt, Hold, Investigate, Flank, Errand, Fight, Cover, Flee };

class Tactics {
public:
    // Each time the bot ponders.
    Plan decide(const Situation& now, const Perception& perception, const Wariness& wariness,
                RouteFollower& route);

    Tactic tactic() const { return tactic_; }
    const std::optional<nav::Place>& here() const { return here_; }
    const std::optional<Errand>& errand() const { return errand_; }
    Occasion occasion(const Situation& now) const;

private:
    struct Moment;

    void reviewErrand(const Moment& moment);
    bool go(const Moment& moment, Tactic tactic, const nav::Place& goal, RouteFollower::Manner manner);
    bool goToPost(const Moment& moment, std::optional<int> post);
    void turnTo(const Situation& now, Tactic tactic);
    void beginVigil(const Moment& moment, std::optional<Vec3> first);

    Plan flee(const Moment& moment, const nav::Danger& blast);
    void considerCover(const Moment& moment);
    std::optional<Plan> keepCover(const Moment& moment);
    void considerClue(const Moment& moment, const Clue& clue);
    void considerRest(const Moment& moment);
    void chooseGoal(const Moment& moment);
    void enterSite(const Moment& moment, const Errand& errand);
    void escort(const Moment& moment, const Errand& errand);
    void guard(const Moment& moment, const Errand& errand);
    Plan carryOn(const Moment& moment);
    Plan travel(const Moment& moment);
    Plan wander(const Situation& now);

    Tactic tactic_ = Tactic::Idle;
    int64_t untilMs_ = 0;  // when the tactic is given up
    std::optional<nav::Place> here_;
    std::optional<int> post_;  // that it is bound for
    std::optional<Vigil> vigil_;
    bool sneaks_ = false;
    Duel duel_;
    Attention attention_;

    std::optional<Errand> errand_;
    int64_t nextErrandMs_ = 0;
    int64_t nextClueMs_ = 0;  // an earlier clue does not change the goal
    int64_t nextCoverMs_ = 0;
    Vec3 threat_{0};  // that it hides from
    Vec2 wandering_{0};
};

}  // namespace oiw::bots
