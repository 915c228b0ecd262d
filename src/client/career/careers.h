// The careers of the local players, and the store that holds them. They last from launch to exit, through
// menus and matches.
#pragma once

#include <deque>

#include "client/career/replay_shelf.h"
#include "menu/stats.h"
#include "profile/tracker.h"

namespace oiw::install {
class Content;
}

namespace oiw::client {
class Settings;
}

namespace oiw::client::career {

class Careers;
class OtherArmouries;

// One local player's. It is also the stats that their menus read and set.
class Career final : public menu::Stats {
public:
    Career(Careers& all, int seat) : all_{all}, seat_{seat} {}

    Careers& all() const { return all_; }
    int seat() const { return seat_; }
    // The one that this seat last chose, opened at its first use. It lasts until another is chosen, or until
    // the mod changes.
    profile::Profile& profile() const;
    // Makes it if there is none of that name. Throws for a name that no profile can have, and for the profile
    // of another player in the match.
    void choose(std::string_view name);
    // Rises with each change of the profile, and with each change to another.
    uint64_t revision() const { return earlierRevisions_ + profile().revision(); }

    // The seat's setting `name` and the profile's own follow each other. Call it after either may have
    // changed.
    void keepName(Settings& settings);

    // Each live snapshot of a match.
    void see(const sim::Snapshot& shown, sim::Slot slot, std::span<const assets::Weapon> weapons,
             std::string_view map);

    // What was under way goes into the history as a match that was left.
    void leaveMatch();

    // In a match of the plain game, only the stats of classes are saved. Others last until the map ends.
    int get(int index) const override;
    void set(int index, int value) override;

private:
    friend class Careers;

    void close();

    Careers& all_;
    int seat_;
    mutable std::optional<profile::Profile> profile_;
    std::optional<profile::Tracker> tracker_;
    std::map<int, int> lentStats_;
    uint64_t earlierRevisions_ = 1;
    bool betweenMatches_ = false;
    // As they were when they last agreed.
    std::optional<std::string> keptSetting_;
    std::string keptName_;
    uint64_t keptRevision_ = 0;
};

class Careers {
public:
    // Without a folder nothing is saved. So that a script always plays the same, the new profiles of its run
    // have everything open, and their drops follow from its seed.
    Careers(const base::Path& folder, std::optional<uint32_t> scriptSeed);
    ~Careers();
    Careers(const Careers&) = delete;
    Careers& operator=(const Careers&) = delete;

    // Whenever the menus or a map are shown, before any profile is used. A match on other content is over.
    void use(const install::Content& content);

    // From 0.
    Career& seat(size_t number);
    profile::Store& store() { return *store_; }
    const ReplayShelf& replays() const { return replays_; }

    OtherArmouries& others() { return *others_; }
    // Between frames: the tables gain the other games that have been read. True if a game's state changed.
    bool admitOthers(bool waits);

    // These throw. Whoever used a profile that is gone goes on with another.
    void remove(const std::string& name);
    void restoreBackup();
    // What is wrong with the store. A match and the menus each hear of it once.
    std::optional<std::string> takeComplaint(bool inMatch);

    // The file that is to record the map which is about to be played: `asked`, or else one on the shelf, or
    // none.
    base::Path beginReplay(const base::Path& asked);

private:
    friend class Career;

    void closeAll();
    bool isChosen(std::string_view name) const;

    std::optional<uint32_t> scriptSeed_;
    // Those who played before there were careers had everything, and keep it.
    bool opensEverything_;
    std::unique_ptr<profile::Store> store_;
    ReplayShelf replays_;
    std::unique_ptr<OtherArmouries> others_;
    std::shared_ptr<const profile::Tables> tables_;
    const install::Content* content_ = nullptr;  // only to tell it from the next
    std::string mod_;
    bool usesInstall_ = false;
    bool inMatch_ = false;
    base::Path replay_;
    base::Path nextReplay_;
    std::array<profile::Condition, 2> complainedOf_{};
    std::deque<Career> seats_;
};

}  // namespace oiw::client::career
