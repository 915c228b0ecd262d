// The people at this machine, one to four, and who holds which device. It lasts from launch to exit.
#pragma once

#include <utility>

#include "client/couch/pads.h"
#include "client/settings.h"
#include "net/messages.h"

namespace oiw::client {

struct Device {
    enum class Kind : uint8_t { Keyboard, AnyPad, NamedPad };
    Kind kind = Kind::AnyPad;
    std::string name;  // a part of the pad's, in any letter case
};

// Reads "kbm,pad,pad:DualSense". Throws unless it names one to four devices, and the keyboard at most once.
std::vector<Device> parseDevices(std::string_view list);

struct Seat {
    Seat(size_t place, PlayerOptions& preferences, Settings& saved)
        : number{place}, options{preferences}, settings{saved} {}

    size_t number;  // 0 for player 1, who is always there
    PlayerOptions& options;
    Settings& settings;

    Device device;
    PadId pad = noPad;
    // Of a pad that was unplugged, and is awaited.
    std::string lostIdentity;
    std::string lostName;
    bool usesPad = false;  // it was used later than the keyboard
    bool hasUsedKeys = false;

    sim::Team team = sim::Team::Allies;
    bool choosesClass = false;  // in the next match, before they join that team
    net::Wishes wishes;         // what one match leaves for the next
    // The chosen class, if it has another game's weapons, whose numbers hold for one map: its words, or a
    // custom class's response alone.
    std::vector<std::string> otherClass;
};

class Party {
public:
    // All three outlive it. With no devices, player 1 plays alone.
    Party(GameOptions& options, Settings& settings, const Script& script, const std::vector<Device>& devices);
    ~Party();
    Party(const Party&) = delete;
    Party& operator=(const Party&) = delete;

    Pads& pads() { return pads_; }
    const Pads& pads() const { return pads_; }

    // In the order of their joining.
    const std::vector<Seat*>& seats() const { return playing_; }
    size_t size() const { return playing_.size(); }
    // The number that a newcomer would get.
    size_t freeNumber() const;
    bool isFull() const { return size() == net::maxLocalPlayers; }
    Seat& first() const { return *playing_[0]; }
    // Null where nobody has that number.
    Seat* numbered(size_t number) const;
    std::vector<std::string> names() const;
    // Whose classes, record and options the main menu shows.
    Seat& atMenus() const { return *atMenus_; }
    // It takes effect when the menus are next made, and those named then open.
    void handMenusTo(Seat& seat, std::vector<std::string> toOpen = {});
    std::vector<std::string> takeMenusToOpen() { return std::exchange(menusToOpen_, {}); }

    // The newcomer has the lowest free number and player 1's team, and takes `pad` or else any that is free.
    Seat& add(PadId pad = noPad);
    void remove(Seat& seat);

    // The keyboard and mouse are player 1's unless somebody has chosen them.
    Seat& keyboardSeat() const;
    Seat* seatOf(PadId pad) const;
    // Whoever had it gets the seat's old one.
    void give(Seat& seat, Device::Kind kind, PadId pad = noPad);
    // Whether they have nothing to play with.
    bool awaitsPad(const Seat& seat) const;
    // Gives a pad that nobody holds to the first who awaits one. Null where nobody does.
    Seat* replaceLostPad(PadId pad);

    // Polls the pads. One that is plugged in again returns to its player. A removed pad's seat is `lost`.
    struct Event : PadEvent {
        Seat* lost = nullptr;
    };
    std::vector<Event> poll();

    // Whose buttons the seat's hints show.
    input::PadFamily familyOf(const Seat& seat) const;
    std::string describeDevice(const Seat& seat) const;

private:
    struct Guest;

    void hand(Seat& seat, PadId pad);
    void welcomeBack(const Pad& pad);
    void dealFreePads();

    Settings& settings_;
    const Script& script_;
    Pads pads_;
    Seat host_;
    std::array<std::unique_ptr<Guest>, net::maxLocalPlayers - 1> guests_;
    std::vector<Seat*> playing_;
    Seat* atMenus_ = &host_;
    std::vector<std::string> menusToOpen_;
};

}  // namespace oiw::client
