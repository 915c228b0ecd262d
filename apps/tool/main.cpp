// openiw3-tool: looks into the game's files. Each command has a file of its own.
#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/system.h"
#include "base/text.h"
#include "command.h"

namespace oiw::tool {
namespace {

std::vector<Command> allCommands() {
    return {
        comparePlayCommand(), compileMapCommand(), demoCommand(),       doctorCommand(),
        extractCommand(),     fitPlayerCommand(),  gamesCommand(),      imageCommand(),
        listCommand(),        mapsCommand(),       rconCommand(),       repackCommand(),
        scriptCommand(),      spotCommand(),       studyDemosCommand(), trainAimCommand(),
    };
}

void declare(CLI::App& app, const Command& command) {
    CLI::App* parser = app.add_subcommand(command.name, command.help);
    for (const auto& [name, help, kind] : command.parameters) {
        CLI::Option* option =
            kind == Parameter::Kind::Flag ? parser->add_flag(name) : parser->add_option(name);
        option->description(help)->required(kind == Parameter::Kind::Required);
        if (kind == Parameter::Kind::List) option->expected(1, -1)->allow_extra_args();
        if (kind != Parameter::Kind::Flag && name.starts_with('-')) option->type_name("VALUE");
    }
}

Arguments givenArguments(const CLI::App& parser, const Command& command) {
    Arguments arguments;
    for (const Parameter& parameter : command.parameters) {
        const std::string firstName = parameter.name.substr(0, parameter.name.find(','));
        const std::vector<std::string>& values = parser.get_option(firstName)->results();
        if (values.empty()) continue;
        arguments[parameter.name] = parameter.kind == Parameter::Kind::Flag ? "" : values.back();
        if (parameter.kind == Parameter::Kind::List)
            arguments[parameter.name] = fmt::to_string(fmt::join(values, std::string_view{"\0", 1}));
    }
    return arguments;
}

int runTool(int argumentCount, char** arguments) {
    CLI::App app{"Looks into Call of Duty 4's files.", "openiw3-tool"};
    app.set_version_flag("--version", "openiw3-tool " OPENIW3_VERSION);
    app.require_subcommand(0, 1);
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands) declare(app, command);

    try {
        app.parse(argumentCount, arguments);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "openiw3-tool: {} (see --help)\n", base::printable(error.what()));
        return exitWrongUsage;
    }
    for (const Command& command : commands) {
        const CLI::App& parser = *app.get_subcommand(command.name);
        if (parser.parsed()) return command.run(givenArguments(parser, command));
    }
    // Checked here, since CLI11's own check would hide the name of a mistyped command.
    fmt::print(stderr, "openiw3-tool: A command is required (see --help)\n");
    return exitWrongUsage;
}

}  // namespace
}  // namespace oiw::tool

int main(int argumentCount, char** arguments) {
    oiw::base::startProgram(argumentCount, arguments);
    try {
        return oiw::tool::runTool(argumentCount, arguments);
    } catch (const oiw::tool::UsageError& error) {
        fmt::print(stderr, "openiw3-tool: {} (see --help)\n", oiw::base::printable(error.what()));
        return oiw::tool::exitWrongUsage;
    } catch (const std::exception& error) {
        fmt::print(stderr, "openiw3-tool: {}\n", error.what());
        return oiw::tool::exitFailure;
    }
}
