#include "client/career/careers.h"

#include <algorithm>
#include <ctime>
#include <random>

#include "base/error.h"
#include "base/text.h"
#include "client/career/other_armouries.h"
#include "client/settings.h"
#include "install/content.h"
#include "install/guests.h"
#include "menu/code_page.h"
#include "net/messages.h"
#include "profile/identity.h"
#include "profile/supply.h"

namespace oiw::client::career {
namespace {

bool predatesCareers(const base::Path& folder) {
    std::error_code ignored;
    return exists(folder / "settings.json", ignored) && !exists(folder / "profiles.sqlite", ignored);
}

// A zone's strings are in its language's code page.
void decodeTitles(profile::Tables& tables, menu::CodePage page) {
    const auto decode = [page](auto&... texts) { ((texts = menu::decode(texts, page)), ...); };
    for (profile::Item& item : tables.items) decode(item.title, item.description);
    for (profile::Fitting& fitting : tables.fittings) decode(fitting.title, fitting.description);
    for (profile::Rank& rank : tables.ranks) decode(rank.title, rank.shortTitle);
    for (profile::Tier& tier : tables.tiers) decode(tier.title);
    for (profile::Challenge& challenge : tables.challenges) {
        for (profile::Stage& stage : challenge.stages) decode(stage.title, stage.description);
    }
}

}  // namespace

profile::Profile& Career::profile() const {
    if (!profile_) {
        profile_.emplace(all_.store(), all_.store().chosen(seat_), all_.tables_, all_.mod_);
        // Luck is the first thing that a profile is given.
        const bool isNew = profile_->sheet(profile::Profile::Part::Common).numbers.empty();
        profile::giveLuck(*profile_, all_.scriptSeed_ ? *all_.scriptSeed_ + static_cast<uint32_t>(seat_)
                                                      : std::random_device{}());
        if (isNew && (all_.scriptSeed_ || all_.opensEverything_))
            profile_->setUnlocks(profile::Unlocks::Everything);
    }
    return *profile_;
}

void Career::close() {
    leaveMatch();
    if (profile_) earlierRevisions_ += profile_->revision() + 1;
    profile_.reset();
}

// Two seats never share a profile. One that loses its own gets its usual one, or else this seat's.
void Career::choose(std::string_view name) {
    profile::Store& store = all_.store();
    const std::string before = profile().name();
    if (base::equalsIgnoringCase(name, before)) return;
    for (size_t number = 0; number < net::maxLocalPlayers; ++number) {
        Career& other = all_.seat(number);
        if (&other == this || !base::equalsIgnoringCase(store.chosen(other.seat_), name)) continue;
        if (other.tracker_) base::fail("player {} is playing as {}", number + 1, base::printable(name));
        other.close();
        const std::string usual = number == 0 ? "Player" : fmt::format("Player {}", number + 1);
        const std::string& instead = all_.isChosen(usual) ? before : usual;
        store.open(instead);
        store.choose(other.seat_, instead);
    }
    const std::vector<std::string> names = store.names();
    const auto known = std::ranges::find_if(
        names, [&](const std::string& each) { return base::equalsIgnoringCase(each, name); });
    store.open(name);
    store.choose(seat_, known != names.end() ? std::string_view{*known} : name);
    all_.opensEverything_ = false;
    close();
}

int Career::get(int index) const {
    const auto lent = lentStats_.find(index);
    return lent != lentStats_.end() ? lent->second : profile().stat(index);
}

// A map's menus are a stranger's, and must not be able to wipe a rank. A mod's have only the mod's stats.
void Career::set(int index, int value) {
    const bool isOfClass = index >= menu::firstClassStat &&
                           index < menu::firstClassStat + menu::customClasses * menu::statsInClass;
    if (isOfClass || !all_.inMatch_ || !all_.mod_.empty()) {
        profile().setStat(index, value);
    } else if (index >= 0 && index < count) {
        lentStats_[index] = index < firstWide ? value & 0xFF : value;
    }
}

void Career::leaveMatch() {
    tracker_.reset();
    lentStats_.clear();
}

// Only a name that was saved counts, so one from the command line lasts for one run. The settings note whose
// name they hold, for the seat may have been given another profile since.
void Career::keepName(Settings& settings) {
    constexpr std::string_view ownerKey = "name_of_profile";
    const std::optional<std::string> setting = settings.recall("name");
    if (setting == keptSetting_ && keptRevision_ == revision()) return;
    profile::Identity identity = profile::identityOf(profile());
    const std::string inUse = settings.console().valueOf("name").value_or("");
    const bool isAnothers = settings.recall(ownerKey).value_or(profile().name()) != profile().name();
    const bool isForThisRun = keptName_.empty() && inUse != setting.value_or(settings.defaultOf("name"));
    if (setting != keptSetting_ && !isAnothers) {
        identity.name = setting.value_or(settings.defaultOf("name"));
        profile::setIdentity(profile(), identity);
    } else if (identity.name != keptName_ && identity.name != inUse && !isForThisRun) {
        settings.set("name", identity.name);
    }
    keptSetting_ = settings.recall("name");
    keptName_ = profile::identityOf(profile()).name;
    keptRevision_ = revision();
    if (keptSetting_ && settings.recall(ownerKey) != profile().name() && !(isAnothers && isForThisRun))
        settings.remember(ownerKey, profile().name());
}

void Career::see(const sim::Snapshot& shown, sim::Slot slot, std::span<const assets::Weapon> weapons,
                 std::string_view map) {
    const bool begins = !tracker_ || (betweenMatches_ && !shown.match.ended());
    betweenMatches_ = shown.match.ended();
    if (!tracker_) tracker_.emplace(profile(), weapons, map);
    if (begins)
        tracker_->setReplay(
            all_.replays_.write({all_.replay_, static_cast<int>(shown.tick * sim::tickMs / 1000)}));
    tracker_->renew(weapons);
    tracker_->see(shown, slot);
}

Careers::Careers(const base::Path& folder, std::optional<uint32_t> scriptSeed)
    : scriptSeed_{scriptSeed},
      opensEverything_{!folder.empty() && predatesCareers(folder)},
      store_{folder.empty() ? std::make_unique<profile::Store>() : std::make_unique<profile::Store>(folder)},
      replays_{folder.empty() ? folder : folder / "replays"},
      others_{std::make_unique<OtherArmouries>()} {}

Careers::~Careers() = default;

bool Careers::admitOthers(bool waits) {
    if (!others_->admit(waits)) return false;
    for (Career& career : seats_) ++career.earlierRevisions_;
    return true;
}

void Careers::closeAll() {
    for (Career& career : seats_) career.close();
}

bool Careers::isChosen(std::string_view name) const {
    for (int seat = 0; seat < static_cast<int>(net::maxLocalPlayers); ++seat) {
        if (base::equalsIgnoringCase(store_->chosen(seat), name)) return true;
    }
    return false;
}

void Careers::use(const install::Content& content) {
    const std::string mod = content.modFolder().value_or("").string();
    inMatch_ = !content.mapName().empty();
    if (std::exchange(content_, &content) != &content || !inMatch_) {
        for (Career& career : seats_) career.leaveMatch();
        replay_ = std::exchange(nextReplay_, {});
    }
    if (tables_ && mod == mod_ && content.usesInstall() == usesInstall_) return;
    closeAll();
    mod_ = mod;
    usesInstall_ = content.usesInstall();
    profile::Tables tables = profile::readTables(content.library(), usesInstall_);
    std::erase_if(tables.characters, [&](const sim::Character& character) {
        return character.campaign && character.game.empty() && !content.guests().hasZone(character.zone);
    });
    decodeTitles(tables, menu::codePageOf(content.language()));
    tables.armouries = others_->armouries();
    tables_ = std::make_shared<const profile::Tables>(std::move(tables));
}

Career& Careers::seat(size_t number) {
    while (seats_.size() <= number) seats_.emplace_back(*this, static_cast<int>(seats_.size()));
    return seats_[number];
}

void Careers::remove(const std::string& name) {
    const bool wasFirst = base::equalsIgnoringCase(store_->chosen(0), name);
    closeAll();
    store_->remove(name);
    const std::vector<std::string> left = store_->names();
    const auto free = std::ranges::find_if(left, [&](const std::string& each) { return !isChosen(each); });
    if (wasFirst && free != left.end() && std::ranges::count(left, store_->chosen(0)) == 0)
        store_->choose(0, *free);
}

void Careers::restoreBackup() {
    closeAll();
    store_->restoreBackup();
}

std::optional<std::string> Careers::takeComplaint(bool inMatch) {
    const profile::Condition now = store_->condition();
    const bool isNews =
        std::exchange(complainedOf_.at(inMatch ? 1 : 0), now) != now && now != profile::Condition::Sound;
    return isNews ? std::optional{store_->message()} : std::nullopt;
}

base::Path Careers::beginReplay(const base::Path& asked) {
    content_ = nullptr;
    nextReplay_ = asked.empty() ? replays_.nextFile(std::time(nullptr)) : asked;
    return nextReplay_;
}

}  // namespace oiw::client::career
