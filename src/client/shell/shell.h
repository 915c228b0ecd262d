// The menus, and their ties to the game that are the same before a match and in one: settings, keys, sounds
// and the console.
#pragma once

#include "client/career/careers.h"
#include "client/couch/party.h"
#include "client/shell/feature.h"
#include "client/shell/game_folders.h"
#include "client/sound_system.h"
#include "install/content.h"
#include "menu/class_editor.h"
#include "menu/menus.h"

namespace oiw::client {

struct Showing;

// All of these outlive a shell.
struct ShellNeeds {
    GameOptions& options;
    Settings& settings;
    SoundSystem& sound;
    career::Career& career;
    render::Renderer& renderer;
    base::Console& console;
    Party& party;
    Seat& seat;  // whose menus these are; `settings` are theirs
};

class Shell : public menu::Host {
public:
    // Adds `openmenu`, `closemenu`, `click` and others to the console. The renderer must have the content's
    // library loaded, and keep it.
    Shell(const ShellNeeds& needs, const install::Content& content, menu::MenuOptions options);

    template <typename Kind, typename... Arguments>
    Kind& add(Arguments&&... arguments) {
        auto feature = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        Kind& added = *feature;
        features_.push_back(std::move(feature));
        return added;
    }

    const ShellNeeds& needs() const { return needs_; }
    // A zone's text, in UTF-8.
    std::string localized(std::string_view key) const;
    std::string titleOfMap(const std::string& map) const;
    void run(const std::vector<std::string>& words) const { needs_.console.run(words); }

    menu::Menus& menus() { return *menus_; }
    render::Renderer& renderer() const { return needs_.renderer; }
    SoundSystem& sound() const { return needs_.sound; }
    const install::Content& content() const { return content_; }
    // After the renderer has loaded anew, which ends its handles. No menu stays open.
    void reload();

    // Any key while a menu is open, and Esc at all times.
    virtual void press(const std::string& key) = 0;
    // The player has left the window.
    virtual void lookAway() {}
    // Each frame of a match. The showing lasts until the next.
    virtual void follow(const Showing& showing, size_t player);
    void advance(double seconds);
    // Before a match: the menus, over whatever the features show.
    void drawAlone(render::Frame& frame, render::Viewport area);
    // In a match.
    void draw(render::Frame& frame, render::Viewport area);
    bool hidesHud() const;
    // Where an install's menu opens the first, the second opens.
    void replaceMenu(const std::string& theirs, const std::string& ours);
    // What a map has put on that key, or nothing.
    std::string_view lentTo(const std::string& key) const;

    void showMessage(const std::string& text, std::string_view menu = "oiw_message");
    // Of `options.match`. `share` is from 0 to 1.
    void showLoading(float share, std::string_view step, bool objectivesPlaced = false);
    void showConnecting(std::string_view title, std::string_view step, float share);
    // Of either.
    void endLoading();
    // The page of options that is open, or nothing.
    std::string optionsPage() const;

    std::optional<std::string> variable(const std::string& name) const final;
    bool isPrivate(const std::string& name) const final;
    void setVariable(const std::string& name, const std::string& value) final;
    std::vector<assets::Choice> choices(const std::string& name) const final;
    menu::List list(int feeder) const final;
    void select(int feeder, int row) final;
    bool paint(const menu::Easel& easel) final;
    bool touch(const assets::MenuItem& item, const menu::Touch& touch) final;
    menu::Value fact(assets::MenuOperator function, const std::string& field) const override;
    std::vector<std::string> keysFor(const std::string& commands) const override;
    void bind(const std::string& key, const std::string& commands) override;
    void lendKey(const std::string& key, const std::string& commands) override;
    std::optional<std::string> readConfig(const std::string& name) const override;
    void respond(const std::string& menu, const std::string& response) override;
    void play(const std::string& alias) override;
    void offerLeaving() override {}
    void runUiScript(const std::string& name, base::Arguments arguments) final;
    bool runCommand(base::Arguments words) override;

protected:
    // After a `click`.
    virtual void settle() {}
    // The map and mode that the variables tell of.
    virtual std::string shownMap() const { return needs_.options.match.map; }
    virtual sim::Mode shownMode() const { return needs_.options.match.mode; }

    // Whether a feature has taken it.
    bool offerResponse(const std::string& menu, const std::string& response);
    // What none of the features has taken.
    virtual std::optional<std::string> ownVariable(const std::string& name) const;
    virtual void setOwnVariable(const std::string& name, const std::string& value);
    virtual std::vector<assets::Choice> ownChoices(const std::string& name) const;
    virtual menu::List ownList(int feeder) const = 0;
    virtual void selectOwn(int feeder, int row) = 0;
    virtual void runOwnUiScript(const std::string& name, base::Arguments arguments);

    int editedClass() const { return classEditor_.slot(); }
    void notePlacedObjectives(bool placed);
    bool isLoading() const { return menus_->isOpen("oiw_loading") && !notices_.at("ui_loadstep").empty(); }

private:
    void addCommands();
    void changeSetting(const base::Setting& setting, const std::string& value) const;
    std::optional<std::string> matchVariable(const std::string& name) const;

    ShellNeeds needs_;
    const install::Content& content_;
    menu::MenuOptions options_;
    std::optional<menu::Menus> menus_;
    menu::ClassEditor classEditor_;
    GameFolders folders_;
    std::map<std::string, std::string> notices_;  // variables that only the game sets
    std::map<std::string, std::string> lentKeys_;
    std::string music_;
    std::vector<std::unique_ptr<Feature>> features_;
};

}  // namespace oiw::client
