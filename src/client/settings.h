// The player's settings, kept from one run to the next in a file that they share with the keys.
//
// A preference, such as the field of view, is saved however it is changed. Any other setting is saved by
// `seta` alone, as in CoD4. What the command line sets lasts for that run.
#pragma once

#include "base/console.h"
#include "client/options.h"
#include "client/player_keys.h"
#include "client/script.h"
#include "client/settings_file.h"

namespace oiw::client {

class Settings {
public:
    // Reads `file` into `options`, apart from what flags have changed there already. With an empty path,
    // nothing is read or saved. The options and the script must outlive it.
    Settings(GameOptions& options, const Script& script, base::Path file);
    // Those of a further local player, whose `number` is from 1. Their own preferences and keys are saved in
    // a file beside the host's. Any other setting is the host's.
    Settings(Settings& host, PlayerOptions& options, const Script& script, size_t number);
    Settings(const Settings&) = delete;
    Settings& operator=(const Settings&) = delete;
    ~Settings() = default;

    // Gives a console all the settings, and `bind`, `importconfig` and their kin.
    void addTo(base::Console& console);
    // One that has them, and lasts as long as this does.
    base::Console& console() { return console_; }

    // In the order of their names, which ignore letter case.
    std::vector<base::Setting> list() const { return console_.settings(); }
    std::optional<base::Setting> find(std::string_view name) const { return console_.setting(name); }
    // Empty for a name that is no setting.
    std::string defaultOf(std::string_view name) const;

    // These take effect and are saved at once. They throw for an unknown name or a bad value.
    void set(std::string_view name, const std::string& value);
    void reset(std::string_view name);

    // Text that is saved under a name that is no setting, such as a menu's last choice.
    void remember(std::string_view name, const std::string& text);
    std::optional<std::string> recall(std::string_view name) const;

    PlayerKeys& keys() { return keys_; }

    // Takes the preferences and keys from a CoD4 config_mp.cfg, and returns a line that says how many.
    // Throws, and changes nothing, if the file cannot be read or holds neither.
    std::string importConfig(const base::Path& path);

private:
    void start();
    bool isHosts(std::string_view name) const { return host_ != nullptr && !preferences_.has(name); }
    void noteAssignment(const base::Setting& setting, bool archive);
    void load();
    void listenTo(base::Console& console);
    void applyUnsaved(std::string_view name, const std::string& value);

    GameOptions& options_;
    PlayerOptions& player_;
    Settings* host_ = nullptr;
    const Script& script_;
    SettingsFile file_;
    GameOptions usual_;
    base::Console defaults_;     // over `usual_`
    base::Console preferences_;  // only to tell which settings are preferences
    base::Console console_;
    PlayerKeys keys_{file_, player_, script_};
};

// Where this run's settings are. A scripted run has none unless OPENIW3_HOME is set, so that it plays the
// same for everybody.
base::Path settingsPath(bool scripted);

}  // namespace oiw::client
