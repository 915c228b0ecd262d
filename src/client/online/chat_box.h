// One player's chat: the lines on their HUD, the field that they type in, and quick messages.
#pragma once

#include "client/online/company.h"
#include "client/online/hud_feature.h"

namespace oiw::client {

class ChatBox final : public HudFeature {
public:
    // All three must outlive it. Adds `say`, `say_team`, and the commands that open its menus.
    ChatBox(Shell& shell, Company& company, const sim::Level& level);

    std::optional<std::string> variable(const std::string& name) const override;
    bool setVariable(const std::string& name, const std::string& value) override;
    bool runUiScript(const std::string& name, base::Arguments arguments) override;
    bool respond(const std::string& menu, const std::string& response) override;
    void advance(double seconds) override;
    void follow(const Showing& showing, size_t player) override;
    bool leavesHud() const override;

private:
    struct Line {
        std::string speaker;
        std::string text;
        Vec4 colour{1};  // of the speaker
        double saidAt = 0;
    };

    void addCommands();
    void say(std::string_view text, bool teamOnly) const;
    std::string wordsOf(size_t quickMessage) const;
    void show(const net::ChatLine& line);
    void draw(ui::Canvas& canvas) const override;

    Company& company_;
    const sim::Level& level_;
    int64_t read_;
    std::deque<Line> lines_;
    double seconds_ = 0;
    std::string typed_;
    bool isForTeam_ = false;
};

}  // namespace oiw::client
