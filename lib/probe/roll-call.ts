export const ROLL_CALL_SECONDS = 20;

/**
 * The Logic that prints every probe's line on the server, and then names the silent ones. A script that Maker
 * refuses does not load at all, so it cannot report its own failure.
 */
export function rollCallScript(probes: string[]): string {
  const calls = probes.map((probe) => `\t\tself:Call("${probe}", function() return _GhProbe${probe} end)`);
  return `@Logic
script GhProbe extends Logic

	property table Verdicts = {}

	property integer Passes = 0

	@ExecSpace("ClientOnly")
	method void OnBeginPlay()
		self:Begin()
	end

	@ExecSpace("Server")
	method void Begin()
		if self._T.hasBegun then
			return
		end
		self._T.hasBegun = true
		log("[probe] The roll call is in ${ROLL_CALL_SECONDS} seconds.")
		_TimerService:SetTimerOnce(function() self:CallRoll() end, ${ROLL_CALL_SECONDS})
	end

	@ExecSpace("Server")
	method void Report(string probe, boolean passed, string detail)
		if self.Verdicts[probe] ~= nil then
			return
		end
		self.Verdicts[probe] = passed
		if passed then
			self.Passes += 1
			log("[probe] PASS " .. probe .. ": " .. detail)
		else
			log("[probe] FAIL " .. probe .. ": " .. detail)
		end
	end

	@ExecSpace("ServerOnly")
	method void Call(string probe, any find)
		local ok, found = pcall(find)
		if ok and found ~= nil then
			self:Report(probe, false, "loaded, but gave no answer")
		else
			self:Report(probe, false, "did not load")
		end
	end

	@ExecSpace("ServerOnly")
	method void CallRoll()
${calls.join("\n")}
		log("[probe] " .. tostring(self.Passes) .. " of ${probes.length} passed")
	end

end
`;
}
