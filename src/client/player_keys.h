// What one local player's keys and pad buttons run, kept from one run to the next. What the command line
// binds lasts for that run.
#pragma once

#include "base/console.h"
#include "client/options.h"
#include "client/script.h"
#include "client/settings_file.h"
#include "input/bindings.h"

namespace oiw::client {

class PlayerKeys {
public:
    // Starts with what `file` holds, and saves there. All three must outlive it.
    PlayerKeys(SettingsFile& file, const PlayerOptions& player, const Script& script);
    PlayerKeys(const PlayerKeys&) = delete;
    PlayerKeys& operator=(const PlayerKeys&) = delete;
    ~PlayerKeys() = default;

    // `bind` and its kin.
    void addCommands(base::Console& console);

    // Change them through `bind`, so that they are saved.
    input::Bindings& bindings() { return bindings_; }
    // Empty text unbinds the key.
    void bind(std::string_view key, std::string_view commands);
    // A key that `table` lacks is unbound. A pad's buttons stay as they are.
    void replaceBindings(const input::Bindings::Table& table, bool saved);
    void resetBindings();

    // The layout that `pad_buttons` names, under what `bind` has put on a pad's buttons.
    input::Bindings::Table padBindings() const;
    std::optional<input::PadButton> padButtonFor(std::string_view commands) const;
    // The button that had those commands gets what this one had, so none is lost.
    void tradePadButton(input::PadButton button, std::string_view commands);

private:
    void bindUnsaved(std::string_view key, std::string_view commands);
    void noteBinding(std::string_view key, std::string_view commands);
    void resetPadBindings();

    SettingsFile& file_;
    const PlayerOptions& player_;
    const Script& script_;
    input::Bindings usualBindings_;
    input::Bindings bindings_;
    input::Bindings::Table padChanges_;
};

}  // namespace oiw::client
