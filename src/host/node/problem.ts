export { UsageProblem } from '../../diagnostics/usage-problem.js';
