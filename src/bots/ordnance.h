// Grenades, claymores, C4, rockets and launchers: when to use one, and the handiwork.
#pragma once

#include "bots/lob.h"
#include "bots/perception.h"

namespace oiw::bots {

// What the bot's tactics offer.
struct Occasion {
    bool pushes = false;          // towards its clue
    bool crossesOpen = false;     // on its way into an objective
    std::optional<Vec3> watched;  // from a post where it has just settled
    bool helicopter = false;      // is in sight, and worth shooting at
};

class Ordnance {
public:
    // It stands still meanwhile.
    struct Handiwork {
        Vec3 gaze{0};
        sim::Buttons buttons = 0;
    };

    // Each time the bot ponders.
    void consider(const Situation& now, const Perception& perception, const Occasion& occasion);
    // Each tick. Nothing while it has no job.
    std::optional<Handiwork> work(const Situation& now, const Perception& perception);
    // Drops a job that can be dropped.
    void abandon(const Situation& now);

    bool busy() const { return job_ != Job::None; }
    std::string_view describe() const;

private:
    enum class Job : uint8_t { None, Frag, Special, Mine, Charge, Launcher, Rocket, SkyRocket };

    void begin(const Situation& now, Job job, Vec3 direction);
    bool tryLob(const Situation& now, Job job, sim::Holster holster, Vec3 mark);
    bool tryEquipment(const Situation& now, const Perception& perception, const Occasion& occasion);
    void tryGrenades(const Situation& now, const Clue& clue, const Occasion& occasion);
    sim::Buttons throwGrenade(const Situation& now, bool hurried);
    sim::Buttons useEquipment(const Situation& now);
    sim::Buttons setOffCharge(const Situation& now);
    bool isLaid(const Situation& now) const;

    Job job_ = Job::None;
    Vec3 direction_{0};
    int releaseFuseMs_ = 0;
    uint8_t shotsBefore_ = 0;
    int64_t deadlineMs_ = 0;
    int64_t detonateMs_ = 0;
    int64_t nextThoughtMs_ = 0;
};

}  // namespace oiw::bots
