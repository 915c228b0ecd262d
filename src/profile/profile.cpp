#include "profile/profile.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "profile/armoury.h"
#include "profile/opening_keys.h"

namespace oiw::profile {
namespace {

using How = Change::How;

constexpr std::string_view statPrefix = "stat/";

// A weapon's stat has a bit for itself and for each fitting, and the same again for what is new. A perk's or
// a feature's is 0, `openByte` or `newByte`.
constexpr int newShift = 16;
constexpr int openByte = 1;
constexpr int newByte = 2;

// A challenge's state is the stage that it is at, from 1, or this.
constexpr int finishedState = 255;
constexpr int firstTierStat = 270;
constexpr std::array rankStats{251, 252};

struct UnlockBit {
    int stat = 0;
    int bit = 0;  // 0 for what the tables lack

    bool isByte() const { return stat < firstWideStat; }
};

UnlockBit bitOf(const Tables& tables, const Unlock& unlock) {
    const Item* item = gameOf(unlock.item).empty() ? tables.item(unlock.item) : nullptr;
    const Fitting* fitting = tables.fitting(unlock.fitting);
    if (item == nullptr || (fitting == nullptr && !unlock.fitting.empty())) return {};
    return {item->stat, fitting != nullptr && item->stat >= firstWideStat ? fitting->bit : 1};
}

int fitToStat(int index, int64_t number) {
    return static_cast<int>(index < firstWideStat ? number & UINT8_MAX
                                                  : std::clamp<int64_t>(number, INT32_MIN, INT32_MAX));
}

// As CoD4 keeps ratios: in whole parts of `scale`.
int scaledRatio(int64_t above, int64_t below, int64_t scale) {
    return fitToStat(firstWideStat, above * scale / std::max<int64_t>(below, 1));
}

}  // namespace

Profile::Profile(Store& store, std::string_view name, std::shared_ptr<const Tables> tables,
                 std::string_view mod)
    : store_{store},
      name_{name},
      tables_{std::move(tables)},
      id_{store.open(name)},
      sheetNames_{std::string{commonSheet}, sheetOfMod(mod)},
      sheets_{store.load(id_, sheetNames_[0]), store.load(id_, sheetNames_[1])},
      unlocks_{number(Part::Common, unlocksKey) != 0 ? Unlocks::Everything : Unlocks::Earned} {
    findUnlockStats();
    readStats();
    catchUp();
}

void Profile::findUnlockStats() {
    for (const Item& item : tables_->items) {
        const auto note = [&](const Unlock& unlock, bool mayBeFree) {
            const int bit = bitOf(*tables_, unlock).bit;
            everyBit_[item.stat] |= bit;
            if (mayBeFree && !tables_->mustBeEarned(unlock)) freeBits_[item.stat] |= bit;
        };
        note({item.reference}, true);
        for (const Fitting& fitting : tables_->fittings) {
            // Only the guns that can earn gold have it.
            if (item.isGun()) note({item.reference, fitting.reference}, fitting.reference != "camo_gold");
        }
    }
}

void Profile::readStats() {
    std::ranges::copy(tables_->stockClasses, stats_.begin() + firstClassStat);
    std::fill_n(stats_.begin() + firstTierStat, tables_->tiers.size(), openByte);
    for (const auto& [key, value] : sheet(Part::Game).numbers) {
        const int index =
            key.starts_with(statPrefix) ? base::parseInt(key.substr(statPrefix.size())).value_or(-1) : -1;
        if (index >= 0 && index < statCount) stats_[index] = fitToStat(index, value);
    }
    for (const Challenge& challenge : tables_->challenges)
        stats_[challenge.stateStat] = std::max(stats_[challenge.stateStat], 1);
}

// Two games may each have added to a count, and the tables may have changed since it was saved.
void Profile::catchUp() {
    const Together together{*this};
    raise(Stat::Xp, tables_->ranks.front().leastXp);
    for (const Challenge& challenge : tables_->challenges) {
        for (int stage = 0; stage < standing(challenge).stagesDone; ++stage)
            grant(challenge.stages[stage].unlocks, false);
        finishStages(challenge, false);
    }
    for (int index = 0; index <= rank(); ++index) grant(tables_->ranks[index].unlocks, false);
    deriveStats();
}

void Profile::deriveStats() {
    const auto put = [&](Stat named, int value) { stats_[tables_->indexOf(named)] = value; };
    const int index = rank();
    put(Stat::Rank, index);
    put(Stat::LeastXp, tables_->ranks[index].leastXp);
    put(Stat::NextXp, tables_->ranks[index].nextXp);
    put(Stat::LastXp, xp());
    put(Stat::KillRatio, scaledRatio(stat(Stat::Kills), stat(Stat::Deaths), 1000));
    put(Stat::WinRatio, scaledRatio(stat(Stat::Wins), stat(Stat::Losses), 1000));
    put(Stat::Misses,
        fitToStat(firstWideStat, std::max<int64_t>(int64_t{stat(Stat::Shots)} - stat(Stat::Hits), 0)));
    put(Stat::Accuracy, scaledRatio(stat(Stat::Hits), stat(Stat::Shots), 10000));
    for (const int rankStat : rankStats) stats_[rankStat] = index;
}

int Profile::stat(int index) const {
    if (index < 0 || index >= statCount) return 0;
    const int given = (unlocks_ == Unlocks::Everything ? everyBit_ : freeBits_)[index];
    return index < firstWideStat && stats_[index] != 0 ? stats_[index] : stats_[index] | given;
}

void Profile::setStat(int index, int value) {
    if (index < 0 || index >= statCount) return;
    // A menu writes back what it read, which may be more than was earned. So it can only say what is not new.
    if (everyBit_[index] == 0) {
        changeStat(index, How::Set, fitToStat(index, value));
    } else if (index >= firstWideStat) {
        changeStat(index, How::ClearBits, stats_[index] & ~value & ~0xFFFF);
    } else if (stats_[index] == newByte && value == openByte) {
        changeStat(index, How::Set, openByte);
    }
    if (index >= firstWideStat) catchUp();
}

void Profile::changeStat(int index, How how, int64_t number) {
    Change wanted{.how = how, .number = number};
    const int value = fitToStat(index, changed(stats_[index], wanted));
    if (value == stats_[index]) return;
    stats_[index] = value;
    wanted.key = std::string{statPrefix} + std::to_string(index);
    change(Part::Game, std::move(wanted));
}

int Profile::xpToGo() const {
    const auto next = static_cast<size_t>(rank()) + 1;
    return next < tables_->ranks.size() ? tables_->ranks[next].leastXp - std::max(xp(), 0) : 0;
}

void Profile::setUnlocks(Unlocks choice) {
    unlocks_ = choice;
    change(Part::Common, {std::string{unlocksKey}, How::Set, choice == Unlocks::Everything ? 1 : 0});
}

bool Profile::isOpen(const Unlock& unlock) const {
    const UnlockBit place = bitOf(*tables_, unlock);
    if (place.bit == 0) return !gameOf(unlock.item).empty();
    return place.isByte() ? stat(place.stat) != 0 : (stat(place.stat) & place.bit) != 0;
}

bool Profile::isNew(const Unlock& unlock) const {
    const UnlockBit place = bitOf(*tables_, unlock);
    if (place.bit == 0 || unlocks_ == Unlocks::Everything) return false;
    return place.isByte() ? stats_[place.stat] == newByte : (stats_[place.stat] & place.bit << newShift) != 0;
}

void Profile::markSeen(const Unlock& unlock) {
    const UnlockBit place = bitOf(*tables_, unlock);
    if (!isNew(unlock)) return;
    place.isByte() ? changeStat(place.stat, How::Set, openByte)
                   : changeStat(place.stat, How::ClearBits, place.bit << newShift);
}

// Gives the lines that announce them. What comes with a gun goes without saying.
std::vector<std::string> Profile::grant(std::span<const Unlock> unlocks, bool isNews) {
    std::vector<std::string> lines;
    for (const Unlock& unlock : unlocks) {
        const UnlockBit place = bitOf(*tables_, unlock);
        if (place.isByte() ? stats_[place.stat] != 0 : (stats_[place.stat] & place.bit) != 0) continue;
        const bool withGun = !unlock.fitting.empty() && std::ranges::count(unlocks, Unlock{unlock.item}) != 0;
        if (place.isByte()) {
            changeStat(place.stat, How::Raise, newByte);
        } else {
            changeStat(place.stat, How::SetBits, place.bit | (withGun ? 0 : (place.bit | 1) << newShift));
        }
        if (isNews && !withGun) lines.push_back(tables_->announce(unlock));
    }
    return lines;
}

Standing Profile::standing(const Challenge& challenge) const {
    const int state = stats_[challenge.stateStat];
    return {.progress = std::clamp(stats_[challenge.progressStat], 0, challenge.stages.back().target),
            .stagesDone = std::clamp(state - 1, 0, static_cast<int>(challenge.stages.size()))};
}

void Profile::finishStages(const Challenge& challenge, bool isNews) {
    const auto isFinished = [&](const Challenge& other) {
        return other.tier != challenge.tier || standing(other).stagesDone == std::ssize(other.stages);
    };
    const Standing before = standing(challenge);
    for (auto index = static_cast<size_t>(before.stagesDone); index < challenge.stages.size(); ++index) {
        const Stage& stage = challenge.stages[index];
        if (before.progress < stage.target) return;
        const bool last = index + 1 == challenge.stages.size();
        changeStat(challenge.stateStat, How::Raise, last ? finishedState : static_cast<int64_t>(index) + 2);
        News news{News::Kind::Challenge,       "Challenge Completed!", stage.title, {}, stage.xp,
                  grant(stage.unlocks, isNews)};
        if (last && std::ranges::all_of(tables_->challenges, isFinished))
            std::ranges::move(grant(tables_->tiers[challenge.tier].unlocks, isNews),
                              std::back_inserter(news.unlocks));
        if (isNews) tell(std::move(news));
        giveXp(stage.xp);
    }
    if (std::ranges::all_of(tables_->challenges, isFinished))
        grant(tables_->tiers[challenge.tier].unlocks, false);
}

std::vector<News> Profile::takeNews() {
    return std::exchange(news_, {});
}

void Profile::giveXp(int xp) {
    const Together together{*this};
    const int before = rank();
    count(Stat::Xp, std::max(xp, 0));
    for (int index = before + 1; index <= rank(); ++index) {
        const Rank& reached = tables_->ranks[index];
        tell({.kind = News::Kind::Promotion,
              .title = "You've been promoted!",
              .text = reached.title,
              .icon = tables_->rankIcon(index, stat(Stat::Prestige)),
              .unlocks = grant(reached.unlocks, true)});
    }
}

void Profile::advance(std::string_view challenge, int by) {
    const Challenge* found = tables_->challenge(challenge);
    if (found == nullptr || by <= 0) return;
    const Together together{*this};
    changeStat(found->progressStat, How::Add,
               std::min(by, found->stages.back().target - standing(*found).progress));
    finishStages(*found, true);
}

void Profile::count(Stat named, int by) {
    changeStat(tables_->indexOf(named), How::Add, by);
    deriveStats();
}

void Profile::raise(Stat named, int to) {
    changeStat(tables_->indexOf(named), How::Raise, to);
    deriveStats();
}

void Profile::tell(News news) {
    constexpr size_t mostWaiting = 256;
    if (news_.size() == mostWaiting) news_.erase(news_.begin());
    news_.push_back(std::move(news));
}

void Profile::addMatch(const PlayedMatch& match) {
    const Together together{*this};
    unsaved_.push_back({sheetNames_[1], match});
    ++revision_;
}

size_t Profile::matchCount() const {
    return store_.countMatches(id_, sheetNames_[1]);
}

std::vector<PlayedMatch> Profile::matches(size_t first, size_t count) const {
    return store_.matches(id_, sheetNames_[1], first, count);
}

int64_t Profile::number(Part part, std::string_view key) const {
    const auto found = sheet(part).numbers.find(key);
    return found != sheet(part).numbers.end() ? found->second : 0;
}

std::string_view Profile::text(Part part, std::string_view key) const {
    const auto found = sheet(part).texts.find(key);
    return found != sheet(part).texts.end() ? std::string_view{found->second} : "";
}

void Profile::change(Part part, Change change) {
    const bool adds = change.how == How::Add;
    if ((adds && change.number == 0) || (change.how == How::Text && change.text == text(part, change.key)))
        return;
    const Together together{*this};
    profile::apply(sheets_[static_cast<size_t>(part)], change);
    unsaved_.push_back({sheetNames_[static_cast<size_t>(part)], std::move(change)});
    ++revision_;
}

Profile::Together::~Together() {
    if (--profile_.holds_ == 0 && !profile_.unsaved_.empty())
        profile_.store_.save(profile_.id_, std::exchange(profile_.unsaved_, {}));
}

}  // namespace oiw::profile
