import { temporaryFolder, writeFiles } from "../../support/workspace";

/** Its members start on line 3. */
export const logic = (members, name = "Bell") => `@Logic\nscript ${name} extends Logic\n${members}\nend\n`;

/** Its body starts on line 4. */
export const inMethod = (body) => logic(`method void Run()\n${body}\nend`);

/** A folder of these files that lasts for one test. */
export function folderOf(files) {
  const folder = temporaryFolder();
  writeFiles(folder, files);
  return folder;
}

/** Uses every construct of the language. */
export const TOUR = String.raw`@Component
script Tour extends Component
	@Sync @DisplayName("종") @MinValue(-1)
	property integer Rings = 0x10
	property SyncTable<string, table<integer>> Scores
	property Vector2 At = Vector2(-1.5e1, .5)

	-- Between members.
	@ExecSpace("Server")
	method void Ring(integer times, string why)
		---@type any
		local t, u = { 1, a = 2; ["b"] = [[x]], 'y\n\65\x41\u{AC00}' }, nil
		local function count(first, ...) return select("#", ...) end
		function t.f(a) return -a ^ 2 // 3 % 4 .. "s" end
		function t:g() return self end
		for i = 1, times, 2 do
			if i == 1 then continue elseif i ~= 2 and not u then break else t.a += i end
		end
		for k, v in pairs(t) do t[k] ..= #why; end
		while times > 0 do times -= 1 goto out end
		::out::
		repeat local done = ~times & 1 | 2 << 3 if u then continue end until done
		do count "a" count { } (t.f)(1) end --[==[ long
		comment ]==]
		__base:Ring(times, why)
	end

	@EventSender("Service", "InputService")
	handler OnKey(KeyDownEvent event)
		return
	end
end`;
