// The controllers that are plugged in, through SDL, and the virtual ones that scripts press.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "base/console.h"
#include "input/gyro.h"
#include "input/pad.h"

union SDL_Event;

namespace oiw::client {

using PadId = int32_t;
inline constexpr PadId noPad = -1;

struct Pad {
    PadId id = noPad;  // a new one each time that it is plugged in
    std::string name;
    std::string identity;  // the same each time, as far as the system can tell
    input::PadFamily family = input::PadFamily::Xbox;
    bool hasGyro = false;
    input::PadState state;
    input::Gyro gyro;
    uint64_t gyroHeardAt = 0;  // SDL's milliseconds
    Vec2 motors{0};            // the slow one and the fast one, as last set
    double motorsSetAt = 0;
};

struct PadEvent {
    enum class Kind : uint8_t { Added, Removed, Down, Up };
    Kind kind = Kind::Added;
    PadId pad = noPad;
    input::PadButton button{};
    std::string name;  // these two are of one that was removed
    std::string identity;
};

// Use it from the main thread only.
class Pads {
public:
    Pads() = default;
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    // Until then only virtual pads count, so that a script plays the same on every machine.
    void useRealOnes();
    std::vector<PadEvent> poll();

    // In the order of their coming. Pointers last until the next poll.
    const std::vector<Pad>& all() const { return pads_; }
    const Pad* find(PadId id) const;
    // Once a frame while it shakes, with each motor from 0 to 1.
    void shake(PadId id, Vec2 motors);
    // Lights the lamps of that player, counted from 0, on a pad that has them.
    void showPlayer(PadId id, size_t number) const;

    // Runs the `pad` command, and returns the pad that it worked. What it does shows in the next poll.
    PadId command(base::Arguments arguments);

private:
    struct Virtual {
        PadId id = noPad;
        std::string make = "xbox";
        std::optional<Vec2> turning;  // degrees a second, to the right and upwards
    };

    bool start();
    void open(int device, std::vector<PadEvent>& events);
    void hear(const SDL_Event& event, std::vector<PadEvent>& events);
    void plug(int number, Virtual& pad);
    void readVirtualGyros() const;

    bool started_ = false;
    bool usesReal_ = false;
    bool looksAgain_ = false;
    std::vector<Pad> pads_;
    std::map<int, Virtual> virtuals_;
    std::vector<PadEvent> early_;  // for the next poll
    // SDL shows its events to this as they are made, whichever thread makes them and whoever takes them.
    struct Inbox;
    std::shared_ptr<Inbox> inbox_;
};

}  // namespace oiw::client
