// The other games' guns in a match. Each comes when a class first names it, into a spare place of the level.
// A server takes its figures from its own installs, and its clients and replays are told them. Whoever draws
// the match dresses it in the nearest of the level's own, and later in its own looks if they have its game.
//
// It changes the level, so call it between ticks and frames.
#pragma once

#include <future>
#include <map>
#include <set>
#include <utility>

#include "install/content.h"
#include "net/gun_orders.h"
#include "sim/level.h"

namespace oiw::server {

class Armoury {
public:
    // Anyone may fill the first places. The rest are kept for fair shares, so that a few addresses cannot
    // leave the others without.
    static constexpr size_t openSpares = 256;
    static constexpr size_t keptSpares = 512;
    static constexpr size_t shareOfHost = 16;
    static constexpr size_t usualSpares = openSpares + keptSpares;

    // The level and the content must outlive it.
    Armoury(sim::Level& level, const install::Content& content, std::vector<const install::Game*> allowed);

    const std::vector<const install::Game*>& allowed() const { return allowed_; }
    // Those of them that are installed.
    std::vector<const install::Game*> stocked() const;
    size_t spares() const { return level_.weapons.size() - own_; }
    // In the order of their places.
    const std::vector<net::OtherGun>& guns() const { return guns_; }

    bool holds(std::string_view name) const;
    // Of the last time that it was asked for, if the match lacks it.
    std::optional<net::GunRefusal::Reason> refusalOf(const std::string& name) const;

    // For the host's own players, at once. Looks follow before the next picture.
    void fetch(const std::string& name);
    // For a client, who may have only what the game's Create a Class offers. It is read on another thread,
    // and `advance` takes it in. `host` is the client's address.
    void order(const std::string& name, uint32_t host);
    size_t ordersOf(uint32_t host) const;
    bool isOrdered(const std::string& name) const;
    void advance();

    // On somebody else's server. Each name is handed on once, and is answered by one of the next two.
    void ask(const std::string& name);
    std::vector<std::string> takeAsked() { return std::exchange(unsent_, {}); }
    // What a server or a replay tells, in its order. Throws if there is no room, or for one that is there.
    void admit(std::span<const net::OtherGun> guns);
    void noteRefusal(const std::string& name, net::GunRefusal::Reason reason);
    // Weapons that the library has already, with all that they name.
    void admitFromLibrary(std::span<const assets::Weapon> weapons);

    // Once a frame. Sends for the looks of guns that have come. If some are ready, calls `beforeChange`, and
    // adds them to the library. On another game's map, that game's cases for the bomb come likewise.
    void dress(const std::function<void()>& beforeChange);
    // The next `dress` waits for all that is under way.
    void hurry() { isHurried_ = true; }

    // The places whose weapon has changed, oldest first.
    const std::vector<sim::WeaponId>& changes() const { return changes_; }
    // Rises with each of those, and with each refusal.
    size_t revision() const { return changes_.size() + refusalCount_; }

private:
    struct Delivery {
        std::string name;
        std::vector<assets::Weapon> weapons;  // none, if there is no such gun
    };

    struct Order {
        std::string name;
        std::vector<uint32_t> hosts;
    };

    struct Account {
        size_t orders = 0;
        size_t keptPlaces = 0;
    };

    bool mayRead(const std::string& name);
    bool charge(std::span<const uint32_t> hosts, size_t places);
    // Without hosts, it is for the match itself.
    void take(const Delivery& delivery, std::span<const uint32_t> hosts = {});
    void place(net::OtherGun gun);
    void sendForLooks();
    void wear(std::span<const assets::Weapon> own);

    sim::Level& level_;
    const install::Content& content_;
    std::vector<const install::Game*> allowed_;
    size_t own_;
    std::vector<net::OtherGun> guns_;
    std::map<std::string, net::GunRefusal::Reason> refusals_;
    size_t refusalCount_ = 0;
    std::vector<sim::WeaponId> changes_;

    std::vector<Order> orders_;  // first those that are being read
    std::map<uint32_t, Account> accounts_;
    std::future<std::vector<Delivery>> reading_;
    std::set<std::string> asked_;
    std::vector<std::string> unsent_;
    size_t sentFor_ = 0;  // of the guns
    std::future<std::vector<assets::Bundle>> looks_;
    const install::Game* gameOfCases_;  // null unless the map is another game's and the mode has a bomb
    bool sentForCases_ = false;
    bool isHurried_ = true;
};

}  // namespace oiw::server
