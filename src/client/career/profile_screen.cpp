#include "client/career/profile_screen.h"

#include <algorithm>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "client/shell/shell.h"
#include "profile/json.h"

namespace oiw::client::career {
namespace {

constexpr int profileFeeder = 24;

base::Path exportFolder() {
    return base::settingsFolder() / "exports";
}

// One that does not exist yet.
base::Path exportPathFor(std::string name) {
    std::ranges::replace_if(
        name,
        [](char letter) { return std::string_view{R"(\/:*?"<>|.)"}.find(letter) != std::string_view::npos; },
        '_');
    base::Path path = exportFolder() / (name + ".json");
    std::error_code ignored;
    for (int number = 2; exists(path, ignored); ++number)
        path.replace_filename(fmt::format("{} {}.json", name, number));
    return path;
}

base::Path newestExport() {
    std::pair newest{std::filesystem::file_time_type::min(), exportFolder() / ""};
    std::error_code failure;
    for (std::filesystem::directory_iterator entry{exportFolder(), failure}, end; entry != end;
         entry.increment(failure))
        newest = std::max(newest, {entry->last_write_time(failure), entry->path()});
    return newest.second;
}

base::Path typedPath(std::string_view typed) {
    const std::string_view path = base::trim(typed);
    const std::optional<base::Path> home = base::homeFolder();
    return home && path.starts_with("~/") ? *home / path.substr(2) : base::Path{path};
}

}  // namespace

ProfileScreen::ProfileScreen(Shell& shell, Career& career, bool inMatch)
    : shell_{shell}, career_{career}, inMatch_{inMatch} {
    addRetailDeeds();
    if (!inMatch) addFileDeeds();
    addVariable("com_playerprofile", [this] { return career_.profile().name(); });
    addVariable("ui_playerprofileselected", [this] { return selected_; });
    // With any other number, CoD4's main menu asks for a profile each time.
    addVariable("ui_playerprofilecount", [] { return "1"; });
    addVariable(
        "ui_car_unlocks",
        [this] { return career_.profile().unlocks() == profile::Unlocks::Everything ? "1" : "0"; },
        [this](const std::string& value) {
            career_.profile().setUnlocks(menu::isTrue(value) ? profile::Unlocks::Everything
                                                             : profile::Unlocks::Earned);
        });
    addVariable("ui_car_backup", [this] {
        const std::optional<int64_t> made = career_.all().store().backupOnOffer();
        return made ? dateOf(*made) : "";
    });
    addDeed("oiwrestorebackup", [this] {
        career_.all().restoreBackup();
        listProfiles(career_.profile().name());
    });
    addDeed("oiwdeclinebackup", [this] { career_.all().store().declineBackup(); });
}

void ProfileScreen::addDeed(std::string name, std::function<void()> deed) {
    addScript(std::move(name), [this, deed = std::move(deed)](const std::string&) {
        try {
            deed();
        } catch (const base::Error& error) {
            shell_.showMessage(error.what());
        }
    });
}

void ProfileScreen::addRetailDeeds() {
    for (const char* name : {"addplayerprofiles", "selectactiveplayerprofile"})
        addDeed(name, [this] { listProfiles(std::string{career_.profile().name()}); });
    addDeed("sortplayerprofiles", [this] {
        descends_ = !descends_;
        listProfiles(selected_);
    });
    addDeed("createplayerprofile", [this] {
        const std::string name{base::trim(shell_.menus().variable("ui_playerProfileNameNew"))};
        shell_.menus().setVariable("ui_playerProfileNameNew", "");
        career_.all().store().create(name);
        listProfiles(name);
    });
    addDeed("deleteplayerprofile", [this] {
        career_.all().remove(selected_);
        listProfiles(career_.profile().name());
    });
    addDeed("loadplayerprofile", [this] {
        if (!selected_.empty()) shell_.run({"profile", selected_});
    });
}

void ProfileScreen::addFileDeeds() {
    addVariable(
        "ui_car_path", [this] { return path_; }, [this](const std::string& path) { path_ = path; });
    addDeed("oiwexportpath", [this] { path_ = exportPathFor(selected_).string(); });
    addDeed("oiwimportpath", [this] { path_ = newestExport().string(); });
    addDeed("oiwexport", [this] {
        const base::Path file = typedPath(path_);
        if (std::error_code ignored; exists(file, ignored))
            base::fail("{} exists already. Choose another name.", file.string());
        profile::exportProfile(career_.all().store(), selected_, file);
        shell_.showMessage(fmt::format("{} was exported to {}", selected_, file.string()));
    });
    addDeed("oiwimport", [this] {
        listProfiles(profile::importProfile(career_.all().store(), typedPath(path_)));
        shell_.showMessage(fmt::format("The profile was imported as {}.", selected_));
    });
}

void ProfileScreen::listProfiles(const std::string& selected) {
    selected_ = selected;
    names_ = career_.all().store().names();
    std::ranges::sort(names_, {}, [](const std::string& name) { return base::toLower(name); });
    if (descends_) std::ranges::reverse(names_);
}

std::optional<menu::List> ProfileScreen::list(int feeder) const {
    if (feeder != profileFeeder || (inMatch_ && !shell_.menus().anyOwnOpen())) return std::nullopt;
    menu::List list;
    for (const std::string& name : names_) {
        if (base::equalsIgnoringCase(name, selected_)) list.selected = static_cast<int>(list.rows.size());
        list.rows.push_back({name, base::equalsIgnoringCase(name, career_.profile().name()) ? "In use" : ""});
    }
    return list;
}

bool ProfileScreen::select(int feeder, int row) {
    if (feeder == profileFeeder) selected_ = names_.at(row);
    return feeder == profileFeeder;
}

void ProfileScreen::advance(double /*seconds*/) {
    Careers& all = career_.all();
    if (inMatch_ || shell_.menus().isOpen("oiw_message") || shell_.menus().isOpen("oiw_loading")) return;
    if (const auto complaint = all.takeComplaint(false)) {
        base::logWarning("{}", *complaint);
        shell_.showMessage(*complaint);
    } else if (!std::exchange(hasOffered_, true) && all.store().backupOnOffer()) {
        shell_.menus().open("oiw_backup");
    }
}

}  // namespace oiw::client::career
