// One player's open career: the numbered stats, XP, ranks, unlocks and the progress of challenges. Every
// change is saved as it is made. Classes, identity, supply drops and the record are functions over it, each
// in its file.
#pragma once

#include "profile/store.h"
#include "profile/tables.h"

namespace oiw::profile {

// Something that the player has just earned, to be shown.
struct News {
    enum class Kind : uint8_t { Promotion, Challenge, Drop, CallingCard, MatchBonus };

    Kind kind = Kind::Promotion;
    std::string title;  // "You've been promoted!"
    std::string text;   // "Sergeant I"
    std::string icon;   // a material, or empty
    int xp = 0;
    std::vector<std::string> unlocks;  // "New Weapon: M4 Carbine"
};

enum class Unlocks : uint8_t { Earned, Everything };

struct Standing {
    int progress = 0;
    int stagesDone = 0;
};

class Profile {
public:
    // Makes the profile if the store has none of that name. The store must outlive it. `mod` is empty for the
    // plain game; a mod has stats, classes and matches of its own, and shares identity and supply drops.
    Profile(Store& store, std::string_view name, std::shared_ptr<const Tables> tables,
            std::string_view mod = {});
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    const std::string& name() const { return name_; }
    const Tables& tables() const { return *tables_; }
    // Rises with each change.
    uint64_t revision() const { return revision_; }

    // As menus see them. An index out of range reads as 0, and takes nothing.
    int stat(int index) const;
    void setStat(int index, int value);
    int stat(Stat named) const { return stat(tables_->indexOf(named)); }

    int xp() const { return stat(Stat::Xp); }
    int rank() const { return tables_->rankAt(xp()); }  // an index into Tables::ranks
    int xpToGo() const;                                 // 0 at the last rank

    // What was earned is remembered while everything is open.
    Unlocks unlocks() const { return unlocks_; }
    void setUnlocks(Unlocks choice);
    bool isOpen(const Unlock& unlock) const;
    // Earned, and not yet looked at.
    bool isNew(const Unlock& unlock) const;
    void markSeen(const Unlock& unlock);

    Standing standing(const Challenge& challenge) const;

    // The oldest first. Each is given once.
    std::vector<News> takeNews();

    // What play does to it.
    void giveXp(int xp);
    // Nothing happens for a challenge that the tables lack.
    void advance(std::string_view challenge, int by = 1);
    void count(Stat named, int by = 1);
    void raise(Stat named, int to);
    void tell(News news);
    void addMatch(const PlayedMatch& match);

    // The newest first.
    size_t matchCount() const;
    std::vector<PlayedMatch> matches(size_t first, size_t count) const;

    // All else that is stored, for the module's other files.
    enum class Part : uint8_t { Common, Game };
    const Sheet& sheet(Part part) const { return sheets_[static_cast<size_t>(part)]; }
    int64_t number(Part part, std::string_view key) const;
    std::string_view text(Part part, std::string_view key) const;
    void change(Part part, Change change);

    // Changes that are made while one exists reach the disk together or not at all.
    class Together {
    public:
        explicit Together(Profile& profile) : profile_{profile} { ++profile_.holds_; }
        ~Together();
        Together(const Together&) = delete;
        Together& operator=(const Together&) = delete;

    private:
        Profile& profile_;
    };

private:
    void changeStat(int index, Change::How how, int64_t number);
    std::vector<std::string> grant(std::span<const Unlock> unlocks, bool isNews);
    void finishStages(const Challenge& challenge, bool isNews);
    void findUnlockStats();
    void readStats();
    void catchUp();
    void deriveStats();

    Store& store_;
    std::string name_;
    std::shared_ptr<const Tables> tables_;
    Store::Id id_;
    std::array<std::string, 2> sheetNames_;
    std::array<Sheet, 2> sheets_;
    std::vector<Entry> unsaved_;
    std::array<int, statCount> stats_{};
    // Of each stat that holds unlocks: all that can be open, and what is so from the start.
    std::array<int, statCount> everyBit_{};
    std::array<int, statCount> freeBits_{};
    Unlocks unlocks_ = Unlocks::Earned;
    std::vector<News> news_;
    uint64_t revision_ = 0;
    int holds_ = 0;
};

}  // namespace oiw::profile
